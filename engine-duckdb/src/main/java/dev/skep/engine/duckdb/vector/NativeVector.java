package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.engine.duckdb.capi.Memory;
import dev.skep.engine.duckdb.capi.VectorHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One of DuckDB's vectors, as a column of a Hive type. There is a subclass for each layout in
 * memory, and {@link NativeTypes} gives DuckDB the matching type.
 */
public abstract class NativeVector implements WritableVector {
  private final Type type;
  private VectorHandle handle = new VectorHandle(0);
  private long data;
  private long validity;
  private boolean ownsValidity;
  private int capacity;

  NativeVector(Type type) {
    this.type = type;
  }

  /** The first rows of a vector, to read or to fill. Once filled, it must be {@link #finish}ed. */
  public static NativeVector over(Type type, VectorHandle handle, int rows) {
    NativeVector vector = create(type);
    vector.attach(handle, rows);
    return vector;
  }

  /** The first rows of a vector for each type, to read. */
  public static Batch batch(List<Type> types, IntFunction<VectorHandle> handles, int rows) {
    List<NativeVector> columns = new ArrayList<>(types.size());
    for (Type type : types) {
      columns.add(over(type, handles.apply(columns.size()), rows));
    }
    return new Batch(columns, rows);
  }

  static NativeVector create(Type type) {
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

  /**
   * Finds the rows, again if they have moved, and gives the size that DuckDB has for the vector.
   */
  int attach(VectorHandle vector, int rows) {
    VectorHandle.View view = vector.flatten();
    handle = vector;
    data = view.data();
    validity = view.validity();
    ownsValidity = false;
    capacity = rows;
    return view.size();
  }

  /** Tells DuckDB how many elements the lists in this vector have been given. */
  public void finish() {}

  /** The value of a row that is not NULL. */
  abstract Object read(int row);

  abstract void write(int row, Object value);

  final VectorHandle handle() {
    return handle;
  }

  /** The row is checked, since a stray write would corrupt the process rather than fail. */
  final long address(int row, int width) {
    return data + (long) Objects.checkIndex(row, capacity) * width;
  }

  @Override
  public final Type type() {
    return type;
  }

  @Override
  public final boolean mayHaveNulls() {
    return validity != 0;
  }

  @Override
  public final boolean isNull(int row) {
    return validity != 0 && (Memory.getLong(validityWord(row)) >>> row & 1) == 0;
  }

  @Override
  public void setNull(int row) {
    if (!ownsValidity) {
      validity = handle.writableValidity();
      ownsValidity = true;
    }
    long word = validityWord(row);
    Memory.putLong(word, Memory.getLong(word) & ~(1L << row));
  }

  private long validityWord(int row) {
    return validity + (long) (Objects.checkIndex(row, capacity) / Long.SIZE) * Long.BYTES;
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
}
