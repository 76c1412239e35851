package dev.skep.core.vector;

import dev.skep.core.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Takes the values of a column. Each row is set once, in any order, and its value must already fit
 * the type. The typed setters mirror the getters of {@link Vector}.
 */
public interface ValueSink {
  void setNull(int row);

  void setLong(int row, long value);

  /** Sets the first rows. */
  default void setLongs(long[] values, int rows) {
    for (int row = 0; row < rows; row++) {
      setLong(row, values[row]);
    }
  }

  void setDouble(int row, double value);

  /** Copies the bytes. */
  void setBytes(int row, byte[] source, int offset, int length);

  default void setBytes(int row, Bytes value) {
    setBytes(row, value.array(), value.offset(), value.length());
  }

  void setTime(int row, long seconds, int nanos);

  void set(int row, @Nullable Object value);
}
