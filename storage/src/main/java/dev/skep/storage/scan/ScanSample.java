package dev.skep.storage.scan;

/** The part of a table that {@code TABLESAMPLE} asks for. */
public sealed interface ScanSample {
  ScanSample ALL = new All();

  /** No sample. */
  record All() implements ScanSample {}

  /**
   * {@code BUCKET number OUT OF count} on the table's own bucket columns, counting from 1. This
   * only skips the files of other buckets: the planner must still filter rows by their hash.
   */
  record Bucket(int number, int count) implements ScanSample {}

  /** The rows that start in the first so many percent of the table's bytes. */
  record Percent(double percent) implements ScanSample {}

  /** The rows that start in the table's first bytes. */
  record Size(long bytes) implements ScanSample {}

  /** The first rows of each run of files that Hive would give to one task. */
  record Rows(long rows) implements ScanSample {}

  /** One row of each partition that has any, for a query to which the others are only repeats. */
  record RowOfEachPartition() implements ScanSample {}
}
