package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.INVALID_CLAUSE;
import static dev.skep.planner.SemanticErrors.TYPE_MISMATCH;

import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.functions.cast.Coercion;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.tree.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Analyses VALUES. */
final class ValuesAnalyzer {
  private final Analysis analysis;
  private final ExpressionAnalyzer expressions;

  ValuesAnalyzer(QueryAnalyzer queries, Scope outer) {
    this.analysis = queries.analysis();
    this.expressions = queries.expressions(outer);
  }

  /** Each column takes the common type of its values. */
  Rows analyze(Query.Values values) {
    return analyze(values, Optional.empty());
  }

  /**
   * The same for INSERT, where Hive 1 and 2 read each value as a string, and so took any mixture.
   */
  Rows analyzeMixed(Query.Values values) {
    return analyze(values, Optional.of(PrimitiveType.STRING));
  }

  private Rows analyze(Query.Values values, Optional<Type> fallback) {
    int width = values.rows().getFirst().values().size();
    List<List<Term>> rows = new ArrayList<>();
    for (Query.Row row : values.rows()) {
      if (row.values().size() != width) {
        throw INVALID_CLAUSE.at(
            row.span(),
            "This row has %s values, but the first has %s".formatted(row.values().size(), width));
      }
      rows.add(row.values().stream().map(expressions::analyze).toList());
    }
    List<Column> columns = new ArrayList<>();
    for (int index = 0; index < width; index++) {
      String name =
          index < values.columns().size()
              ? values.columns().get(index).name()
              : "col" + (index + 1);
      Type type =
          commonType(rows, index)
              .or(() -> fallback)
              .orElseThrow(
                  () ->
                      TYPE_MISMATCH.at(
                          values.span(), "the values of " + name + " have no common type"));
      columns.add(analysis.newColumn(name, type));
    }
    List<Type> types = Plans.types(columns);
    return Rows.of(
        new InlineRows(
            columns, rows.stream().map(row -> analysis.typing().cast(row, types)).toList()),
        columns);
  }

  private static Optional<Type> commonType(List<List<Term>> rows, int column) {
    Optional<Type> common = Optional.of(PrimitiveType.VOID);
    for (List<Term> row : rows) {
      common = common.flatMap(type -> Coercion.common(type, row.get(column).type()));
    }
    return common;
  }
}
