package dev.skep.session.show;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Field;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.state.StatementContext;
import dev.skep.session.statistics.Statistics;
import dev.skep.syntax.tree.Identifier;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** DESCRIBE of a column, or of a part of one. */
final class ColumnDescription {
  /** Hive asks the SerDe for these descriptions, and so loses the column's own comment. */
  private static final String COMMENT = "from deserializer";

  private static final List<String> STATISTICS =
      List.of(
          "min",
          "max",
          "num_nulls",
          "distinct_count",
          "avg_col_len",
          "max_col_len",
          "num_trues",
          "num_falses",
          "bit_vector");

  private ColumnDescription() {}

  static Report report(
      Table table,
      @Nullable Partition partition,
      List<Identifier> path,
      boolean formatted,
      StatementContext context) {
    Type type = table.allColumns().get(Lookups.column(path.getFirst(), table.allColumns())).type();
    for (Identifier step : path.subList(1, path.size())) {
      type = member(type, step);
    }
    String name = path.getLast().name();
    if (formatted) {
      Report report = new Report("column_property", "value");
      report.addPadded("col_name", name);
      report.addPadded("data_type", type.toString());
      Map<String, String> properties =
          (table.isView() || path.size() > 1)
              ? Map.of()
              : Statistics.current(
                  partition == null ? table.properties() : partition.properties(),
                  table.storage(),
                  context);
      for (String figure : STATISTICS) {
        report.addPadded(figure, Statistics.ofColumn(properties, name, figure).orElse(""));
      }
      report.addPadded("comment", COMMENT);
      return report;
    }
    Report report = new Report("col_name", "data_type", "comment");
    for (Field field :
        type instanceof StructType struct ? struct.fields() : List.of(new Field(name, type))) {
      report.addPadded(field.name(), field.type().toString(), COMMENT);
    }
    return report;
  }

  private static Type member(Type type, Identifier step) {
    return switch (type) {
      case ArrayType _ when step.name().equals("$elem$") -> type.children().getFirst();
      case MapType _ when step.name().equals("$key$") -> type.children().getFirst();
      case MapType _ when step.name().equals("$value$") -> type.children().getLast();
      case StructType struct when struct.indexOf(step.name()).isPresent() ->
          type.children().get(struct.indexOf(step.name()).getAsInt());
      default -> throw Lookups.INVALID_COLUMN.at(step.span(), step);
    };
  }
}
