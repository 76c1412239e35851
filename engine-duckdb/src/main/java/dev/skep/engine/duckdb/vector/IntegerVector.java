package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Boxing;
import dev.skep.engine.duckdb.capi.Memory;
import dev.skep.engine.duckdb.capi.VectorHandle;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Period;
import java.util.Arrays;

/** Values that DuckDB holds as an integer of up to 64 bits. */
final class IntegerVector extends NativeVector {
  private final int width;

  // Only the array of the vector's width has elements.
  private long[] longs = {};
  private int[] ints = {};
  private short[] shorts = {};
  private byte[] bytes = {};

  IntegerVector(Type type, int width) {
    super(type);
    this.width = width;
  }

  @Override
  public long getLong(int row) {
    return switch (width) {
      case Long.BYTES -> longs[row];
      case Integer.BYTES -> ints[row];
      case Short.BYTES -> shorts[row];
      default -> bytes[row];
    };
  }

  @Override
  public void setLong(int row, long value) {
    switch (width) {
      case Long.BYTES -> longs[row] = value;
      case Integer.BYTES -> ints[row] = (int) value;
      case Short.BYTES -> shorts[row] = (short) value;
      default -> bytes[row] = (byte) value;
    }
  }

  @Override
  public void setLongs(long[] values, int rows) {
    switch (width) {
      case Long.BYTES -> System.arraycopy(values, 0, longs, 0, rows);
      case Integer.BYTES -> {
        for (int row = 0; row < rows; row++) {
          ints[row] = (int) values[row];
        }
      }
      default -> super.setLongs(values, rows);
    }
  }

  @Override
  void grow(int rows) {
    switch (width) {
      case Long.BYTES -> longs = Arrays.copyOf(longs, rows);
      case Integer.BYTES -> ints = Arrays.copyOf(ints, rows);
      case Short.BYTES -> shorts = Arrays.copyOf(shorts, rows);
      default -> bytes = Arrays.copyOf(bytes, rows);
    }
  }

  @Override
  void loadValues(VectorHandle source, long data, int rows) {
    Memory.read(data, array(), rows);
  }

  @Override
  void storeValues(VectorHandle target, int offset, int rows) {
    Memory.write(target.writableData() + (long) offset * width, array(), rows);
  }

  private Object array() {
    return switch (width) {
      case Long.BYTES -> longs;
      case Integer.BYTES -> ints;
      case Short.BYTES -> shorts;
      default -> bytes;
    };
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
