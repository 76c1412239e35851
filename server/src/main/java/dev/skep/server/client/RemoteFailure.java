package dev.skep.server.client;

import com.google.common.base.Strings;
import org.jspecify.annotations.Nullable;

/** A failure as a server has reported it, or the loss of the connection. */
public final class RemoteFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String sqlState;
  private final int number;

  RemoteFailure(@Nullable String message, @Nullable String sqlState, int number) {
    super(Strings.nullToEmpty(message));
    this.sqlState = Strings.nullToEmpty(sqlState);
    this.number = number;
  }

  static RemoteFailure ofConnection(String message) {
    return new RemoteFailure(message, "08S01", 0);
  }

  public String sqlState() {
    return sqlState;
  }

  /** Hive's number for the error. */
  public int number() {
    return number;
  }
}
