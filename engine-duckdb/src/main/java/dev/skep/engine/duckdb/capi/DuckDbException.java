package dev.skep.engine.duckdb.capi;

/** A failure in DuckDB's own words, which are not for users. */
public final class DuckDbException extends RuntimeException {
  private static final long serialVersionUID = 1;

  static final int INVALID_INPUT = 2001;
  private static final int OUT_OF_RANGE = 2003;
  static final int OUT_OF_MEMORY = 3002;
  private static final int INTERRUPTED = 8003;

  private final int code;

  DuckDbException(int code, String message) {
    super(message);
    this.code = code;
  }

  public boolean isOutOfMemory() {
    return code == OUT_OF_MEMORY;
  }

  public boolean isOverflow() {
    return code == OUT_OF_RANGE;
  }

  public boolean isInterruption() {
    return code == INTERRUPTED;
  }

  /** Whether reading or writing a file failed. */
  public boolean isInputOutput() {
    return code / 1000 == 1;
  }

  public boolean mentions(String text) {
    return String.valueOf(getMessage()).contains(text);
  }
}
