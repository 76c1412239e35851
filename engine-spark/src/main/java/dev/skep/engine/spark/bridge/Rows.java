package dev.skep.engine.spark.bridge;

import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;

/** Work on the rows of a query that needs nothing of Skep's. */
public final class Rows {
  private Rows() {}

  /** Rows that can be kept, which a query's own cannot, as it fills one object again and again. */
  public static RDD<InternalRow> copied(RDD<InternalRow> rows) {
    return rows.toJavaRDD().map(InternalRow::copy).rdd();
  }

  /** Computes all the rows, and gives their bytes. */
  public static long size(RDD<InternalRow> rows) {
    return rows.toJavaRDD()
        .map(row -> (long) ((UnsafeRow) row).getSizeInBytes())
        .fold(0L, Long::sum);
  }
}
