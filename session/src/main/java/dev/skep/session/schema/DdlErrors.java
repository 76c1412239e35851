package dev.skep.session.schema;

import dev.skep.core.error.ErrorCode;

/** The failures that several kinds of definition share. */
public final class DdlErrors {

  static final ErrorCode DUPLICATE_COLUMN =
      ErrorCode.semantic("DUPLICATE_COLUMN", 10036, "Duplicate column name: %s");
  public static final ErrorCode USE_ALTER_VIEW =
      ErrorCode.semantic(
          "USE_ALTER_VIEW", 10131, "To alter a view you need to use the ALTER VIEW command.");
  public static final ErrorCode USE_ALTER_TABLE =
      ErrorCode.semantic(
          "USE_ALTER_TABLE",
          10132,
          "To alter a base table you need to use the ALTER TABLE command.");

  /** Clauses that contradict each other or the table. The argument says how. */
  public static final ErrorCode INVALID_DEFINITION = ErrorCode.semantic("INVALID_DEFINITION", "%s");

  private DdlErrors() {}
}
