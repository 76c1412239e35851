package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.WritableVector;
import dev.skep.engine.duckdb.capi.Memory;
import dev.skep.engine.duckdb.capi.VectorHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A column of a Hive type, laid out as DuckDB lays out the type that {@link NativeTypes} names.
 *
 * <p>The rows lie in arrays, which go to or from one of DuckDB's vectors in one copy. Reaching into
 * native memory for each value is no quicker once compiled, and costs seconds of compiling first.
 */
public abstract class NativeVector implements WritableVector {
  private static final long ALL_VALID = -1;

  private final Type type;
  private int capacity;
  private long[] validity = {};
  private boolean hasNulls;

  NativeVector(Type type) {
    this.type = type;
  }

  /** A vector that must be {@link #load}ed or {@link #clear}ed before each use. */
  public static NativeVector of(Type type) {
    return switch (type.kind()) {
      case VOID, BOOLEAN, TINYINT -> new IntegerVector(type, Byte.BYTES);
      case SMALLINT -> new IntegerVector(type, Short.BYTES);
      case INT, DATE, INTERVAL_YEAR_MONTH -> new IntegerVector(type, Integer.BYTES);
      case BIGINT -> new IntegerVector(type, Long.BYTES);
      case DECIMAL -> decimal((DecimalType) type);
      case FLOAT, DOUBLE -> new FloatingVector(type);
      case STRING, VARCHAR, CHAR, BINARY -> new BytesVector(type);
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ, INTERVAL_DAY_TIME -> new TimeVector(type);
      case ARRAY, MAP -> new ListVector(type);
      case STRUCT, UNION -> new StructVector(type);
    };
  }

  /** DuckDB holds a decimal in the narrowest integer, from 16 bits up, that has room for it. */
  private static NativeVector decimal(DecimalType type) {
    if (!type.isShort()) {
      return new WideDecimalVector(type);
    }
    return new IntegerVector(
        type,
        type.precision() <= 4 ? Short.BYTES : type.precision() <= 9 ? Integer.BYTES : Long.BYTES);
  }

  /** Takes the first rows of DuckDB's vector, which must live for as long as they are read. */
  public final void load(VectorHandle source, int rows) {
    VectorHandle.View view = source.flatten();
    reserve(rows);
    hasNulls = view.validity() != 0;
    if (hasNulls) {
      Memory.read(view.validity(), validity, words(rows));
    }
    loadValues(source, view.data(), rows);
  }

  /** Makes ready for so many rows to be set. */
  public void clear(int rows) {
    reserve(rows);
    hasNulls = false;
  }

  /** Copies the first rows into DuckDB's vector, from a row of it on. */
  public final void store(VectorHandle target, int offset, int rows) {
    storeValues(target, offset, rows);
    if (!hasNulls) {
      return;
    }
    long address = target.writableValidity();
    if (offset == 0) {
      Memory.write(address, validity, words(rows));
      return;
    }
    long[] bits = new long[words(offset + rows)];
    Memory.read(address, bits, bits.length);
    for (int row = 0; row < rows; row++) {
      if (isNull(row)) {
        clearBit(bits, offset + row);
      }
    }
    Memory.write(address, bits, bits.length);
  }

  /** Makes room for at least so many rows, and keeps those that there are. */
  final void reserve(int rows) {
    if (rows > capacity) {
      capacity = Math.max(rows, 2 * capacity);
      int filled = validity.length;
      validity = Arrays.copyOf(validity, words(capacity));
      Arrays.fill(validity, filled, validity.length, ALL_VALID);
      grow(capacity);
    }
  }

  abstract void grow(int rows);

  abstract void loadValues(VectorHandle source, long data, int rows);

  abstract void storeValues(VectorHandle target, int offset, int rows);

  /** The value of a row that is not NULL. */
  abstract Object read(int row);

  abstract void write(int row, Object value);

  @Override
  public final Type type() {
    return type;
  }

  @Override
  public final boolean mayHaveNulls() {
    return hasNulls;
  }

  @Override
  public final boolean isNull(int row) {
    return hasNulls && (validity[row / Long.SIZE] >>> row & 1) == 0;
  }

  @Override
  public void setNull(int row) {
    if (!hasNulls) {
      Arrays.fill(validity, ALL_VALID);
      hasNulls = true;
    }
    clearBit(validity, row);
  }

  @Override
  public final @Nullable Object get(int row) {
    return isNull(row) ? null : read(row);
  }

  @Override
  public final void set(int row, @Nullable Object value) {
    if (value == null) {
      setNull(row);
    } else {
      write(row, value);
    }
  }

  @Override
  public long getLong(int row) {
    throw notHeldAs("a long");
  }

  @Override
  public void setLong(int row, long value) {
    throw notHeldAs("a long");
  }

  @Override
  public double getDouble(int row) {
    throw notHeldAs("a double");
  }

  @Override
  public void setDouble(int row, double value) {
    throw notHeldAs("a double");
  }

  @Override
  public Bytes getBytes(int row) {
    throw notHeldAs("bytes");
  }

  @Override
  public void setBytes(int row, byte[] source, int offset, int length) {
    throw notHeldAs("bytes");
  }

  @Override
  public long getSeconds(int row) {
    throw notHeldAs("seconds");
  }

  @Override
  public int getNanos(int row) {
    throw notHeldAs("seconds");
  }

  @Override
  public void setTime(int row, long seconds, int nanos) {
    throw notHeldAs("seconds");
  }

  private IllegalStateException notHeldAs(String form) {
    return new IllegalStateException(type + " is not held as " + form);
  }

  private static int words(int rows) {
    return Math.ceilDiv(rows, Long.SIZE);
  }

  private static void clearBit(long[] bits, int index) {
    bits[index / Long.SIZE] &= ~(1L << index);
  }
}
