package dev.skep.cli.invocation;

import com.google.common.base.Throwables;
import dev.skep.core.error.SkepException;

/** What a run tells its caller. */
public final class ExitStatus {
  public static final int USAGE_ERROR = 2;

  /** What a shell reports for a program that SIGPIPE has ended. */
  public static final int CLOSED_PIPE = 141;

  private ExitStatus() {}

  public static int of(SkepException failure) {
    return ofError(failure.code().reportedNumber());
  }

  /** As in Hive, the low byte of the error's number, which jobs sometimes test for. */
  public static int ofError(int number) {
    return Math.max(1, number & 0xFF);
  }

  public static boolean isClosedPipe(Throwable failure) {
    return "Broken pipe".equals(Throwables.getRootCause(failure).getMessage());
  }
}
