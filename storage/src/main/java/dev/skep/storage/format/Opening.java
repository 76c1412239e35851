package dev.skep.storage.format;

import java.io.Closeable;
import java.io.IOException;

/**
 * Hands an open file to the reader or writer that will own it, and closes the file if that goes
 * wrong.
 */
public final class Opening {
  private Opening() {}

  /** Makes the new owner. */
  @FunctionalInterface
  public interface Owner<R, T> {
    T take(R resource) throws IOException;
  }

  public static <R extends Closeable, T> T use(R resource, Owner<R, T> owner) throws IOException {
    try {
      return owner.take(resource);
    } catch (IOException | RuntimeException e) {
      try (resource) {
        throw e;
      }
    }
  }
}
