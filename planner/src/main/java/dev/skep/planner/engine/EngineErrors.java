package dev.skep.planner.engine;

import dev.skep.core.error.ErrorCode;

/** The failures that every engine has. */
public final class EngineErrors {
  public static final ErrorCode CANCELLED =
      ErrorCode.execution("CANCELLED", "The statement was cancelled").withSqlState("HY008");

  public static final ErrorCode TOO_MANY_ROWS =
      ErrorCode.execution(
              "SUBQUERY_TOO_MANY_ROWS", "Scalar subquery expression returns more than one row.")
          .withSqlState("21000");

  public static final ErrorCode TOO_DEEP =
      ErrorCode.execution(
          "TOO_DEEP_TO_RUN",
          "The statement's expressions or subqueries are nested too deeply to run");

  public static final ErrorCode ENGINE_FAILURE =
      ErrorCode.execution(
          "ENGINE_FAILURE",
          "Skep could not run this statement, which is a bug in Skep. SET skep.engine.trace=true shows the details for a report.");

  private EngineErrors() {}
}
