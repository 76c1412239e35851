package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.INVALID_GROUP_POSITION;
import static dev.skep.planner.SemanticErrors.INVALID_ORDER_POSITION;

import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.syntax.tree.Expression;
import java.util.List;
import java.util.Optional;

/** Reads a number in GROUP BY, ORDER BY or SORT BY as a position in the select list. */
public final class Positions {
  public static final Setting<Boolean> IN_GROUP_BY =
      Setting.ofBoolean("hive.groupby.position.alias", false)
          .doc("Whether `GROUP BY 1` means the first column of the select list.");
  public static final Setting<Boolean> IN_ORDER_BY =
      Setting.ofBoolean("hive.orderby.position.alias", true)
          .doc("Whether `ORDER BY 1` means the first column of the select list.");
  public static final Setting<Boolean> IN_BOTH =
      Setting.ofBoolean("hive.groupby.orderby.position.alias", false)
          .doc("Turns positions on in both GROUP BY and ORDER BY.");

  private Positions() {}

  /** The item that the key points at, if it is a number and the clause's setting is on. */
  static <T> Optional<T> find(
      Expression key, List<T> items, Setting<Boolean> clause, Settings settings) {
    if (!(key instanceof Expression.Literal literal && literal.value() instanceof Integer position)
        || !(settings.get(clause) || settings.get(IN_BOTH))) {
      return Optional.empty();
    }
    if (position < 1 || position > items.size()) {
      throw (clause.equals(IN_GROUP_BY) ? INVALID_GROUP_POSITION : INVALID_ORDER_POSITION)
          .at(key.span(), position, items.size());
    }
    return Optional.of(items.get(position - 1));
  }
}
