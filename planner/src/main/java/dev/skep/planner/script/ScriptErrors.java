package dev.skep.planner.script;

import dev.skep.core.error.ErrorCode;

/** The ways in which a script fails its statement. The first argument of each is the command. */
final class ScriptErrors {
  static final ErrorCode CANNOT_START =
      new ErrorCode(
          "SCRIPT_CANNOT_START",
          ErrorCode.Stage.EXECUTION,
          20000,
          "08S01",
          "Unable to initialize custom script '%s': %s");
  static final ErrorCode BROKEN_PIPE =
      new ErrorCode(
          "SCRIPT_BROKEN_PIPE",
          ErrorCode.Stage.EXECUTION,
          20001,
          "08S01",
          "An error occurred while reading or writing to your custom script '%s': %s");
  static final ErrorCode FAILED =
      new ErrorCode(
          "SCRIPT_FAILED",
          ErrorCode.Stage.EXECUTION,
          20003,
          "08S01",
          "The script '%s' failed with exit status %d%s");

  private ScriptErrors() {}
}
