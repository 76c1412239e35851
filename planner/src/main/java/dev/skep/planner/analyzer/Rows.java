package dev.skep.planner.analyzer;

import dev.skep.planner.analyzer.NamedColumn.Visibility;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A plan with the names that a query knows its columns by. The plan may have more columns than
 * that.
 */
record Rows(Plan plan, List<NamedColumn> names, Arrangement arrangement) {
  Rows(Plan plan, List<NamedColumn> names) {
    this(plan, names, Arrangement.NONE);
  }

  /** Rows whose columns go by their labels, and belong to no table. */
  static Rows of(Plan plan, List<Column> columns) {
    return new Rows(
        plan,
        columns.stream().map(column -> new NamedColumn(null, column.name(), column)).toList());
  }

  /** What {@code *} stands for. */
  List<NamedColumn> visible() {
    return names.stream().filter(name -> name.visibility() == Visibility.VISIBLE).toList();
  }

  List<Column> columns() {
    return visible().stream().map(NamedColumn::column).toList();
  }

  /** The plan with exactly the visible columns. */
  Plan trimmed() {
    return Project.keeping(plan, columns());
  }

  /** The same rows without the columns that neither a name nor the arrangement reaches. */
  private Rows tidied() {
    Set<Column> reached = new LinkedHashSet<>(columns());
    reached.addAll(arrangement.distribution());
    reached.addAll(Plans.columns(arrangement.order()));
    return on(Project.keeping(plan, List.copyOf(reached)));
  }

  Rows on(Plan other) {
    return new Rows(other, names, arrangement);
  }

  Rows named(List<NamedColumn> others) {
    return new Rows(plan, others, arrangement);
  }

  Rows arranged(Arrangement other) {
    return new Rows(plan, names, other);
  }

  /** The visible columns as those of one table, the first of them under new names. */
  Rows aliased(String table, List<String> columnNames) {
    List<NamedColumn> renamed = new ArrayList<>();
    for (NamedColumn name : visible()) {
      int index = renamed.size();
      renamed.add(
          index < columnNames.size()
              ? new NamedColumn(table, columnNames.get(index), name.column())
              : name.in(table));
    }
    return named(renamed).tidied();
  }

  Rows renumbered(Plan other, UnaryOperator<Column> change) {
    return new Rows(
        other,
        names.stream().map(name -> name.on(change.apply(name.column()))).toList(),
        arrangement.renumbered(change));
  }
}
