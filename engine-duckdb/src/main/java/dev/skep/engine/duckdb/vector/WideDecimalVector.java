package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.DecimalType;
import dev.skep.engine.duckdb.capi.Memory;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Decimals of more than 18 digits, as unscaled 128-bit integers. */
final class WideDecimalVector extends NativeVector {
  private final int scale;

  WideDecimalVector(DecimalType type) {
    super(type);
    scale = type.scale();
  }

  @Override
  Object read(int row) {
    long address = address(row, HugeIntegers.BYTES);
    return HugeIntegers.fitsLong(address)
        ? BigDecimal.valueOf(Memory.getLong(address), scale)
        : new BigDecimal(HugeIntegers.get(address), scale);
  }

  @Override
  void write(int row, Object value) {
    BigInteger unscaled =
        ((BigDecimal) value).setScale(scale, RoundingMode.UNNECESSARY).unscaledValue();
    long low = unscaled.longValue();
    long high =
        unscaled.bitLength() < Long.SIZE ? low >> 63 : unscaled.shiftRight(Long.SIZE).longValue();
    HugeIntegers.put(address(row, HugeIntegers.BYTES), high, low);
  }
}
