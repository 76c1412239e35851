package dev.skep.format.records.bytes;

import java.io.IOException;

/** Bytes that are not what their format promises. The message follows "Cannot read FILE: ". */
public final class MalformedDataException extends IOException {
  private static final long serialVersionUID = 1;

  public MalformedDataException(String message) {
    super(message);
  }

  public MalformedDataException(String message, Throwable cause) {
    super(message, cause);
  }
}
