package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Boxing;
import dev.skep.engine.duckdb.capi.Memory;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Period;

/** Values that are held as an integer of up to 64 bits. */
final class IntegerVector extends NativeVector {
  private final int width;

  IntegerVector(Type type, int width) {
    super(type);
    this.width = width;
  }

  @Override
  public long getLong(int row) {
    long address = address(row, width);
    return switch (width) {
      case Long.BYTES -> Memory.getLong(address);
      case Integer.BYTES -> Memory.getInt(address);
      case Short.BYTES -> Memory.getShort(address);
      default -> Memory.getByte(address);
    };
  }

  @Override
  public void setLong(int row, long value) {
    long address = address(row, width);
    switch (width) {
      case Long.BYTES -> Memory.putLong(address, value);
      case Integer.BYTES -> Memory.putInt(address, (int) value);
      case Short.BYTES -> Memory.putShort(address, (short) value);
      default -> Memory.putByte(address, (byte) value);
    }
  }

  @Override
  Object read(int row) {
    return Boxing.ofLong(type(), getLong(row));
  }

  @Override
  void write(int row, Object value) {
    setLong(
        row,
        switch (type().kind()) {
          case BOOLEAN -> (Boolean) value ? 1 : 0;
          case DATE -> ((LocalDate) value).toEpochDay();
          case INTERVAL_YEAR_MONTH -> ((Period) value).toTotalMonths();
          case DECIMAL ->
              ((BigDecimal) value).movePointRight(((DecimalType) type()).scale()).longValueExact();
          default -> ((Number) value).longValue();
        });
  }
}
