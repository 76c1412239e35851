package dev.skep.bench;

/** How generated tables are stored. */
enum Format {
  TEXT("ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' NULL DEFINED AS ''"),
  ORC("STORED AS ORC"),
  PARQUET("STORED AS PARQUET");

  private final String clause;

  Format(String clause) {
    this.clause = clause;
  }

  /** As CREATE TABLE says it. */
  String clause() {
    return clause;
  }
}
