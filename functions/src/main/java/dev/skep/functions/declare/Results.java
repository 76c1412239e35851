package dev.skep.functions.declare;

import dev.skep.core.value.Bytes;
import dev.skep.core.vector.WritableVector;
import org.jspecify.annotations.Nullable;

/** Stores what a plain method returned. It is public for the generated kernels. */
public final class Results {
  private Results() {}

  /** Small enough to be inlined, so that the tests of class fold away and a box is never made. */
  public static void set(WritableVector result, int row, @Nullable Object value) {
    if (value == null) {
      result.setNull(row);
    } else if (value instanceof Bytes bytes) {
      result.setBytes(row, bytes);
    } else if (value instanceof String text) {
      result.setBytes(row, Bytes.of(text));
    } else if (value instanceof Integer number) {
      result.setLong(row, number);
    } else if (value instanceof Long number) {
      result.setLong(row, number);
    } else if (value instanceof Double number) {
      result.setDouble(row, number);
    } else {
      result.set(row, value);
    }
  }
}
