package dev.skep.bench;

import java.util.Locale;

/** What can be measured. */
enum Workload {
  /** One small GROUP BY in a new process. */
  COLD_QUERY,
  /** The same a hundred times in one process. */
  HUNDRED_QUERIES,
  /** One small insert into ORC in a new process. */
  COLD_INSERT,
  /** JSON lines in gzip files, taken apart and written to dynamic partitions of ORC. */
  NIGHTLY,
  TPCH_TEXT,
  TPCH_ORC,
  TPCH_PARQUET,
  TPCDS_ORC,
  TPCDS_PARQUET;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
