package dev.skep.functions.number;

import static java.util.Objects.requireNonNull;

import dev.skep.core.type.DecimalType;
import dev.skep.core.vector.Vector;
import dev.skep.core.vector.WritableVector;
import java.math.BigDecimal;

/** Decimals in vectors. */
public final class Decimals {
  private Decimals() {}

  /** A row that is not NULL. */
  public static BigDecimal get(Vector vector, int row) {
    return (BigDecimal) requireNonNull(vector.get(row));
  }

  /** Sets the row to the value, rounded to the vector's type, or to NULL if it is too large. */
  public static void setFitted(WritableVector result, int row, BigDecimal value) {
    result.set(row, ((DecimalType) result.type()).fit(value));
  }

  /** The narrowest type of a value, whose trailing zeros do not count. */
  public static DecimalType typeOf(BigDecimal value) {
    BigDecimal digits = value.stripTrailingZeros();
    int scale = Math.max(digits.scale(), 0);
    return capped(Math.max(digits.precision() - digits.scale(), 0) + scale, scale);
  }

  /** The type with these digits, or with as many of them as there is room for. */
  public static DecimalType capped(int precision, int scale) {
    return new DecimalType(
        Math.clamp(precision, 1, DecimalType.MAX_PRECISION),
        Math.min(scale, DecimalType.MAX_PRECISION));
  }
}
