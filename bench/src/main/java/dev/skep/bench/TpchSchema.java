package dev.skep.bench;

import com.google.common.collect.Iterables;
import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.util.List;

/** TPC-H. */
final class TpchSchema implements Schema {
  @Override
  public String name() {
    return "tpch";
  }

  @Override
  public List<Table> tables() {
    return TpchTable.getTables().stream()
        .map(
            table ->
                new Table(
                    table.getTableName(),
                    table.getColumns().stream().map(TpchSchema::column).toList()))
        .toList();
  }

  @Override
  public Iterable<String> lines(String table, double scale) {
    return Iterables.transform(
        TpchTable.getTable(table).createGenerator(scale, 1, 1), TpchSchema::line);
  }

  /** The generator ends each line with a bar. */
  private static String line(TpchEntity row) {
    String line = row.toLine();
    return line.substring(0, line.length() - 1);
  }

  private static Column column(TpchColumn<?> column) {
    return new Column(
        column.getColumnName(),
        switch (column.getType().getBase()) {
          case IDENTIFIER -> "BIGINT";
          case INTEGER -> "INT";
          case DATE -> "DATE";
          case DOUBLE -> "DECIMAL(15,2)";
          case VARCHAR -> "STRING";
        });
  }
}
