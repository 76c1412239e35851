package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.DecimalType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Decimals of more than 18 digits, as unscaled 128-bit integers. */
final class WideDecimalVector extends PairVector {
  private final int scale;

  WideDecimalVector(DecimalType type) {
    super(type);
    scale = type.scale();
  }

  @Override
  Object read(int row) {
    return fitsLong(row)
        ? BigDecimal.valueOf(low(row), scale)
        : new BigDecimal(getBigInteger(row), scale);
  }

  @Override
  void write(int row, Object value) {
    BigInteger unscaled =
        ((BigDecimal) value).setScale(scale, RoundingMode.UNNECESSARY).unscaledValue();
    long low = unscaled.longValue();
    setWords(
        row,
        low,
        unscaled.bitLength() < Long.SIZE ? low >> 63 : unscaled.shiftRight(Long.SIZE).longValue());
  }
}
