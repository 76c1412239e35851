package dev.skep.engine.spark;

import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.sql.SqlWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.classic.Dataset;

/**
 * A query that Spark has analysed. Its columns have the names of {@link SqlWriter#columnName}.
 *
 * @param inputBytes about how large the files are that it reads
 * @param parallel false if each of its sources is one task's, so that it needs no shuffle
 */
record Query(Dataset<Row> rows, long inputBytes, boolean parallel) {
  /** The columns from one position up to, but not including, another. */
  static List<Column> columns(int start, int end) {
    return IntStream.range(start, end)
        .mapToObj(position -> new Column(SqlWriter.columnName(position)))
        .toList();
  }

  /** The order of an output whose sort keys follow its wanted columns. */
  static List<Column> order(Output output) {
    List<Column> order = new ArrayList<>();
    for (SortKey key : output.order()) {
      Column column = new Column(SqlWriter.columnName(output.columns().size() + order.size()));
      if (key.descending()) {
        order.add(key.nullsFirst() ? column.desc_nulls_first() : column.desc_nulls_last());
      } else {
        order.add(key.nullsFirst() ? column.asc_nulls_first() : column.asc_nulls_last());
      }
    }
    return order;
  }

  /** The same rows, with those that are equal in the keys in one of so many partitions. */
  Dataset<Row> dealt(int partitions, List<Column> keys) {
    return rows.repartition(partitions, keys.toArray(Column[]::new));
  }

  static Dataset<Row> eachSorted(Dataset<Row> rows, List<Column> order) {
    return order.isEmpty() ? rows : rows.sortWithinPartitions(order.toArray(Column[]::new));
  }

  /** The same rows in one order over all partitions. */
  Dataset<Row> sorted(List<Column> order) {
    return order.isEmpty() ? rows : rows.sort(order.toArray(Column[]::new));
  }

  /** The same rows, with few tasks for those that are equal in the keys. */
  Dataset<Row> gathered(List<Column> keys) {
    return rows.hint("rebalance", keys.toArray());
  }
}
