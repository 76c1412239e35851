package dev.skep.core.vector;

import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A column of values of one type. {@link #get} serves every type; the typed getters make no object
 * for a number, and may be called only for a row that is not NULL, on the types that they name.
 */
public interface Vector {
  Type type();

  boolean isNull(int row);

  /** False only where no row is NULL, so that a loop can leave out the test. */
  boolean mayHaveNulls();

  /**
   * An integer of any width, a BOOLEAN as 0 or 1, a DATE in days since 1970, a year-month interval
   * in months, or the unscaled value of a decimal of at most 18 digits.
   */
  long getLong(int row);

  /** A DOUBLE or FLOAT. */
  double getDouble(int row);

  /** A STRING, VARCHAR, CHAR or BINARY. The result outlives the vector. */
  Bytes getBytes(int row);

  /** The whole seconds, rounded down, of a timestamp since 1970 or of a day-time interval. */
  long getSeconds(int row);

  /** The nanoseconds beyond {@link #getSeconds}, from 0 to 999,999,999. */
  int getNanos(int row);

  /** The value in the form that {@link dev.skep.core.type.Kind} names. It outlives the vector. */
  @Nullable Object get(int row);
}
