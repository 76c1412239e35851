package dev.skep.bench;

import com.google.common.base.Joiner;
import com.google.common.collect.FluentIterable;
import io.trino.tpcds.Results;
import io.trino.tpcds.Session;
import io.trino.tpcds.column.ColumnType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** TPC-DS. */
final class TpcdsSchema implements Schema {
  @Override
  public String name() {
    return "tpcds";
  }

  @Override
  public List<Table> tables() {
    return io.trino.tpcds.Table.getBaseTables().stream()
        .map(
            table ->
                new Table(
                    table.getName(),
                    Arrays.stream(table.getColumns())
                        .map(column -> new Column(column.getName(), type(column.getType())))
                        .toList()))
        .toList();
  }

  @Override
  public Iterable<String> lines(String name, double scale) {
    io.trino.tpcds.Table table = io.trino.tpcds.Table.getTable(name);
    Session session =
        new Session(scale, ".", "", Optional.of(table), "", '|', false, false, 1, false);
    Joiner fields = Joiner.on('|').useForNull("");
    // A table of returns is made along with its sales, and gives nothing for a sale that has none.
    return FluentIterable.from(Results.constructResults(table, session))
        .filter(rows -> !rows.isEmpty())
        .transform(rows -> fields.join(rows.getFirst()));
  }

  private static String type(ColumnType type) {
    return switch (type.getBase()) {
      case IDENTIFIER -> "BIGINT";
      case INTEGER -> "INT";
      case DATE -> "DATE";
      case DECIMAL ->
          "DECIMAL("
              + type.getPrecision().orElseThrow()
              + ","
              + type.getScale().orElseThrow()
              + ")";
      case CHAR, VARCHAR, TIME -> "STRING";
    };
  }
}
