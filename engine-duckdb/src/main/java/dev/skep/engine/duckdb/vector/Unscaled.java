package dev.skep.engine.duckdb.vector;

import dev.skep.core.vector.Vector;

/** The unscaled values of DuckDB's decimal vectors, as 128 bits, with no object made for each. */
public final class Unscaled {
  private Unscaled() {}

  public static long low(Vector decimals, int row) {
    return decimals instanceof WideDecimalVector wide
        ? wide.low(row)
        : ((IntegerVector) decimals).getLong(row);
  }

  public static long high(Vector decimals, int row) {
    return decimals instanceof WideDecimalVector wide
        ? wide.high(row)
        : ((IntegerVector) decimals).getLong(row) >> 63;
  }

  /** Sets a row of a vector of more than 18 digits. */
  public static void set(Vector decimals, int row, long high, long low) {
    ((WideDecimalVector) decimals).setWords(row, low, high);
  }
}
