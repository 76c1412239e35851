package dev.skep.engine.duckdb;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.engine.duckdb.capi.DuckDbException;
import java.nio.file.Path;

/** Puts DuckDB's failures in the user's terms. */
final class EngineErrors {
  static final ErrorCode CANCELLED =
      ErrorCode.execution("CANCELLED", "The statement was cancelled").withSqlState("HY008");
  static final ErrorCode OUT_OF_MEMORY =
      ErrorCode.execution(
          "OUT_OF_MEMORY",
          "The statement needs more memory than skep.memory allows, or more disk space for what spills into %s");
  static final ErrorCode CANNOT_SPILL =
      ErrorCode.execution("CANNOT_SPILL", "Cannot spill into %s. Is the disk full?");
  static final ErrorCode TOO_MANY_ROWS =
      ErrorCode.execution(
              "SUBQUERY_TOO_MANY_ROWS", "Scalar subquery expression returns more than one row.")
          .withSqlState("21000");
  static final ErrorCode OVERFLOW =
      ErrorCode.execution("OVERFLOW", "A sum, or a bound of a RANGE frame, has more than 38 digits")
          .withSqlState("22003");
  static final ErrorCode TOO_DEEP =
      ErrorCode.execution(
          "TOO_DEEP_TO_RUN",
          "The statement's expressions or subqueries are nested too deeply to run");
  static final ErrorCode ENGINE_FAILURE =
      ErrorCode.execution(
          "ENGINE_FAILURE",
          "Skep could not run this statement, which is a bug in Skep. SET skep.engine.trace=true shows the details for a report.");

  private EngineErrors() {}

  static SkepException translate(DuckDbException failure, Path spillFolder) {
    SkepException translated;
    if (failure.isInterruption()) {
      translated = CANCELLED.of();
    } else if (failure.isOutOfMemory()) {
      translated = OUT_OF_MEMORY.of(spillFolder);
    } else if (failure.isOverflow() && failure.mentions("Overflow")) {
      translated = OVERFLOW.of();
    } else if (failure.isInputOutput() && failure.mentions(spillFolder.toString())) {
      translated = CANNOT_SPILL.of(spillFolder);
    } else if (failure.mentions("More than one row returned by a subquery")) {
      translated = TOO_MANY_ROWS.of();
    } else if (failure.mentions("max_expression_depth")) {
      translated = TOO_DEEP.of();
    } else {
      translated = ENGINE_FAILURE.of();
    }
    return translated.causedBy(failure);
  }
}
