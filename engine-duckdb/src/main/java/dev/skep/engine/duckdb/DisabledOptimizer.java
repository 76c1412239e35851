package dev.skep.engine.duckdb;

import java.util.Locale;
import java.util.StringJoiner;

/**
 * The passes of DuckDB's optimizer that would change an answer or do harm, each with the reason.
 */
enum DisabledOptimizer {
  /** Turns an IN list into a join, after which rows are no longer in the order of the files. */
  IN_CLAUSE,

  /**
   * Lifts the {@code encode} of a Parquet string above a join, where the join's whole dictionary is
   * then hashed again for each chunk.
   */
  PROJECTION_PULLUP;

  /** The value of DuckDB's {@code disabled_optimizers}. */
  static String all() {
    StringJoiner names = new StringJoiner(",");
    for (DisabledOptimizer optimizer : values()) {
      names.add(optimizer.name().toLowerCase(Locale.ROOT));
    }
    return names.toString();
  }
}
