package dev.skep.core.type;

import dev.skep.core.error.ErrorCode;

/** How wide a row may be. Each column takes a vector in every batch, however few rows it has. */
public final class ColumnLimit {
  private static final int MAX_COLUMNS = 10_000;

  private static final ErrorCode TOO_MANY_COLUMNS =
      ErrorCode.semantic("TOO_MANY_COLUMNS", "There are %,d columns, and the limit is %,d")
          .withSqlState("54011");

  private ColumnLimit() {}

  public static void check(int columns) {
    if (columns > MAX_COLUMNS) {
      throw TOO_MANY_COLUMNS.of(columns, MAX_COLUMNS);
    }
  }
}
