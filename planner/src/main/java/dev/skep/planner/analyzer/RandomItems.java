package dev.skep.planner.analyzer;

import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.syntax.StoredText;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Query;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The items such as {@code rand() AS r} that HAVING or QUALIFY names. Each is computed ahead of the
 * clause, so that the result shows the value which was tested.
 */
final class RandomItems {
  private final Analysis analysis;
  private final Query.Select select;
  private final Grouping grouping;
  private final Map<SelectList.Item, Draw> ofHaving = new LinkedHashMap<>();
  private final Map<SelectList.Item, Draw> ofQualify = new LinkedHashMap<>();

  private record Draw(Column column, Term value) {}

  RandomItems(Analysis analysis, Query.Select select, Grouping grouping) {
    this.analysis = analysis;
    this.select = select;
    this.grouping = grouping;
  }

  /** The column that will hold the value if the item is one of these, and else the value itself. */
  Term standFor(SelectList.Item item, Term value) {
    if (!item.aliased() || Terms.isDeterministic(value)) {
      return value;
    }
    if (names(select.having(), item) && !item.hasWindow()) {
      return draw(ofHaving, item, value);
    }
    return names(select.qualify(), item) ? draw(ofQualify, item, value) : value;
  }

  Rows beforeHaving(Rows groups) {
    return compute(ofHaving, groups);
  }

  Rows beforeQualify(Rows windowed) {
    return compute(ofQualify, windowed);
  }

  private Column draw(Map<SelectList.Item, Draw> draws, SelectList.Item item, Term value) {
    return draws
        .computeIfAbsent(item, _ -> new Draw(analysis.newColumn(item.name(), value.type()), value))
        .column();
  }

  private Rows compute(Map<SelectList.Item, Draw> draws, Rows input) {
    if (draws.isEmpty()) {
      return input;
    }
    List<Column> columns = new ArrayList<>(input.plan().output());
    List<Term> terms = new ArrayList<>(columns);
    draws.forEach(
        (item, draw) -> {
          columns.add(draw.column());
          terms.add(grouping.rewrite(draw.value(), item.written()));
        });
    return input.on(new Project(input.plan(), columns, terms));
  }

  private static boolean names(@Nullable Expression clause, SelectList.Item item) {
    return clause != null
        && StoredText.columnsOf(clause).stream().anyMatch(name -> name.name().equals(item.name()));
  }
}
