package dev.skep.engine.spark.value;

import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static java.util.Objects.requireNonNull;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Boxing;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.WritableVector;
import java.util.Arrays;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * A vector that a file's reader fills and Spark's generated code reads. Numbers and strings lie in
 * arrays, so that a value which a filter drops never becomes an object.
 */
final class ScanColumn implements WritableVector {
  private enum Holding {
    LONG,
    DOUBLE,
    BYTES,
    OBJECT
  }

  private final SparkForm form;
  private final Holding holding;
  private final boolean[] nulls = new boolean[Batch.CAPACITY];

  /** A number, the bits of a double, or a string's offset in the text above its length. */
  private final long[] words = new long[Batch.CAPACITY];

  private final HeapVector objects;
  private byte[] text = {};
  private int textLength;

  ScanColumn(Type type) {
    form = new SparkForm(type);
    holding =
        switch (type.kind()) {
          case BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, DATE, INTERVAL_YEAR_MONTH -> Holding.LONG;
          case DECIMAL -> ((DecimalType) type).isShort() ? Holding.LONG : Holding.OBJECT;
          case FLOAT, DOUBLE -> Holding.DOUBLE;
          case STRING, VARCHAR, CHAR, BINARY -> Holding.BYTES;
          case VOID, TIMESTAMP, TIMESTAMP_LOCAL_TZ, INTERVAL_DAY_TIME, ARRAY, MAP, STRUCT, UNION ->
              Holding.OBJECT;
        };
    objects = new HeapVector(type, holding == Holding.OBJECT ? Batch.CAPACITY : 0);
  }

  /** Makes ready for the next batch. */
  void clear() {
    Arrays.fill(nulls, false);
    textLength = 0;
  }

  @Nullable Object forSpark(int row) {
    return form.toSpark(get(row));
  }

  Decimal decimal(int row, int precision, int scale) {
    return holding == Holding.LONG
        ? Decimal.createUnsafe(words[row], precision, scale)
        : (Decimal) requireNonNull(forSpark(row));
  }

  /** It is valid until the next batch. */
  UTF8String string(int row) {
    return UTF8String.fromBytes(text, (int) (words[row] >>> Integer.SIZE), (int) words[row]);
  }

  @Override
  public Type type() {
    return form.type();
  }

  @Override
  public boolean isNull(int row) {
    return nulls[row];
  }

  @Override
  public boolean mayHaveNulls() {
    return true;
  }

  @Override
  public long getLong(int row) {
    return words[row];
  }

  @Override
  public double getDouble(int row) {
    return Double.longBitsToDouble(words[row]);
  }

  @Override
  public Bytes getBytes(int row) {
    return Bytes.copyOf(text, (int) (words[row] >>> Integer.SIZE), (int) words[row]);
  }

  @Override
  public long getSeconds(int row) {
    return objects.getSeconds(row);
  }

  @Override
  public int getNanos(int row) {
    return objects.getNanos(row);
  }

  @Override
  public @Nullable Object get(int row) {
    if (nulls[row]) {
      return null;
    }
    return switch (holding) {
      case LONG -> Boxing.ofLong(type(), getLong(row));
      case DOUBLE -> Boxing.ofDouble(type(), getDouble(row));
      case BYTES -> getBytes(row);
      case OBJECT -> objects.get(row);
    };
  }

  @Override
  public void setNull(int row) {
    nulls[row] = true;
  }

  @Override
  public void setLong(int row, long value) {
    words[row] = value;
  }

  @Override
  public void setDouble(int row, double value) {
    words[row] = Double.doubleToRawLongBits(value);
  }

  @Override
  public void setBytes(int row, byte[] source, int offset, int length) {
    if (length > text.length - textLength) {
      text = Arrays.copyOf(text, Math.max(Math.addExact(textLength, length), 2 * text.length));
    }
    System.arraycopy(source, offset, text, textLength, length);
    words[row] = (long) textLength << Integer.SIZE | length;
    textLength += length;
  }

  @Override
  public void setTime(int row, long seconds, int nanos) {
    objects.setTime(row, seconds, nanos);
  }

  @Override
  public void set(int row, @Nullable Object value) {
    if (value == null) {
      setNull(row);
      return;
    }
    switch (holding) {
      case LONG -> setLong(row, HeapVector.of(type(), value).getLong(0));
      case DOUBLE -> setDouble(row, ((Number) value).doubleValue());
      case BYTES -> setBytes(row, (Bytes) value);
      case OBJECT -> objects.set(row, value);
    }
  }
}
