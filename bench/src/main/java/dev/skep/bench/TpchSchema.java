package dev.skep.bench;

import com.google.common.collect.Iterables;
import io.trino.tpch.GenerateUtils;
import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.math.BigDecimal;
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
    return lines(TpchTable.getTable(table), scale);
  }

  private static <E extends TpchEntity> Iterable<String> lines(TpchTable<E> table, double scale) {
    return Iterables.transform(
        table.createGenerator(scale, 1, 1), row -> line(table.getColumns(), row));
  }

  /** The generator's own {@code toLine} spends most of its time in {@code String.format}. */
  private static <E extends TpchEntity> String line(List<TpchColumn<E>> columns, E row) {
    StringBuilder line = new StringBuilder(200);
    for (TpchColumn<E> column : columns) {
      switch (column.getType().getBase()) {
        case IDENTIFIER -> line.append(column.getIdentifier(row));
        case INTEGER -> line.append(column.getInteger(row));
        case DATE -> line.append(GenerateUtils.formatDate(column.getDate(row)));
        case DOUBLE -> line.append(BigDecimal.valueOf(Math.round(column.getDouble(row) * 100), 2));
        case VARCHAR -> line.append(column.getString(row));
      }
      line.append('|');
    }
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
