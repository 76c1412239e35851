package dev.skep.functions;

import dev.skep.core.error.ErrorCode;

/** The ways in which a call can fail. Each message is given whole. */
public final class FunctionErrors {
  public static final ErrorCode WRONG_ARGUMENTS =
      ErrorCode.semantic("WRONG_ARGUMENTS", 10014, "Wrong arguments: %s");
  public static final ErrorCode WRONG_ARGUMENT_COUNT =
      ErrorCode.semantic("WRONG_ARGUMENT_COUNT", 10015, "Arguments length mismatch: %s");
  public static final ErrorCode WRONG_ARGUMENT_TYPE =
      ErrorCode.semantic("WRONG_ARGUMENT_TYPE", 10016, "Argument type mismatch: %s");
  public static final ErrorCode INVALID_CAST =
      ErrorCode.semantic("INVALID_CAST", 10014, "Wrong arguments: %s");

  /** A function met a value for which it has no answer, not even NULL. */
  public static final ErrorCode FUNCTION_FAILED = ErrorCode.execution("FUNCTION_FAILED", "%s");

  private FunctionErrors() {}
}
