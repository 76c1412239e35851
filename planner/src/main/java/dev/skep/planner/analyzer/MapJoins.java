package dev.skep.planner.analyzer;

import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Join;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Marks the sides of joins that a {@code MAPJOIN} hint names. */
public final class MapJoins {
  private static final Setting<Boolean> IGNORED =
      Setting.ofBoolean("hive.ignore.mapjoin.hint", false)
          .doc(
              "Whether Spark ignores `/*+ MAPJOIN(t) */`, which has it send `t` to every executor.");

  private final Set<Column> named = new HashSet<>();
  private final Set<Column> others = new HashSet<>();

  private MapJoins() {}

  /** As in Hive, an alias that the query does not have means nothing. */
  static Rows mark(Rows from, List<String> aliases, Settings settings) {
    if (aliases.isEmpty() || settings.get(IGNORED)) {
      return from;
    }
    MapJoins joins = new MapJoins();
    for (NamedColumn name : from.names()) {
      if (name.table() != null) {
        (aliases.contains(name.table()) ? joins.named : joins.others).add(name.column());
      }
    }
    return from.on(joins.mark(from.plan()));
  }

  private Plan mark(Plan plan) {
    if (Collections.disjoint(plan.output(), others) || Collections.disjoint(plan.output(), named)) {
      return plan;
    }
    Plan node = Plans.replace(plan, plan.inputs().stream().map(this::mark).toList(), term -> term);
    if (node instanceof Join join && (isNamed(join.left()) || isNamed(join.right()))) {
      return new Join(
          join.kind(),
          join.left(),
          join.right(),
          join.condition(),
          isNamed(join.right()) ? Join.Small.RIGHT : Join.Small.LEFT);
    }
    return node;
  }

  private boolean isNamed(Plan side) {
    return Collections.disjoint(side.output(), others)
        && !Collections.disjoint(side.output(), named);
  }
}
