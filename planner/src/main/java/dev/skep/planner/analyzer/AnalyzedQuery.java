package dev.skep.planner.analyzer;

import dev.skep.core.type.Field;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Output;
import java.util.List;
import java.util.Optional;

/**
 * A query whose names and types are settled.
 *
 * @param columns the name and type of each column of {@code rows}
 * @param tables for each column, the table or alias that a result's header shows before its name
 * @param distribution the columns of DISTRIBUTE BY, which the plan of {@code rows} carries
 */
public record AnalyzedQuery(
    Output rows, List<Field> columns, List<Optional<String>> tables, List<Column> distribution) {
  static AnalyzedQuery of(Rows rows) {
    List<NamedColumn> names = rows.visible();
    Arrangement arrangement = rows.arrangement();
    return new AnalyzedQuery(
        new Output(rows.plan(), rows.columns(), arrangement.requestedOrder()),
        names.stream().map(name -> new Field(name.name(), name.column().type())).toList(),
        names.stream().map(name -> Optional.ofNullable(name.table())).toList(),
        arrangement.requested() ? arrangement.distribution() : List.of());
  }
}
