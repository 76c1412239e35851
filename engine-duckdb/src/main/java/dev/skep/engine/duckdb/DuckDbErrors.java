package dev.skep.engine.duckdb;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.engine.duckdb.capi.DuckDbException;
import dev.skep.planner.engine.EngineErrors;
import java.nio.file.Path;

/** Puts DuckDB's failures in the user's terms. */
final class DuckDbErrors {
  static final ErrorCode OUT_OF_MEMORY =
      ErrorCode.execution(
          "OUT_OF_MEMORY",
          "The statement needs more memory than skep.memory allows, or more disk space for what spills into %s");
  static final ErrorCode CANNOT_SPILL =
      ErrorCode.execution("CANNOT_SPILL", "Cannot spill into %s. Is the disk full?");
  static final ErrorCode OVERFLOW =
      ErrorCode.execution("OVERFLOW", "A sum, or a bound of a RANGE frame, has more than 38 digits")
          .withSqlState("22003");

  private DuckDbErrors() {}

  static SkepException translate(DuckDbException failure, Path spillFolder) {
    SkepException translated;
    if (failure.isInterruption()) {
      translated = EngineErrors.CANCELLED.of();
    } else if (failure.isOutOfMemory()) {
      translated = OUT_OF_MEMORY.of(spillFolder);
    } else if (failure.isOverflow() && failure.mentions("Overflow")) {
      translated = OVERFLOW.of();
    } else if (failure.isInputOutput() && failure.mentions(spillFolder.toString())) {
      translated = CANNOT_SPILL.of(spillFolder);
    } else if (failure.mentions("More than one row returned by a subquery")) {
      translated = EngineErrors.TOO_MANY_ROWS.of();
    } else if (failure.mentions("max_expression_depth")) {
      translated = EngineErrors.TOO_DEEP.of();
    } else {
      translated = EngineErrors.ENGINE_FAILURE.of();
    }
    return translated.causedBy(failure);
  }
}
