package dev.skep.core.vector;

import static java.util.Objects.requireNonNull;

import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** A vector of boxed values, for work outside an engine. A row may be set again. */
public final class HeapVector implements WritableVector {
  private final Type type;
  private final @Nullable Object[] values;

  public HeapVector(Type type, int capacity) {
    this.type = type;
    this.values = new Object[capacity];
  }

  /** A vector of one row. */
  public static HeapVector of(Type type, @Nullable Object value) {
    HeapVector vector = new HeapVector(type, 1);
    vector.set(0, value);
    return vector;
  }

  @Override
  public Type type() {
    return type;
  }

  @Override
  public boolean isNull(int row) {
    return values[row] == null;
  }

  @Override
  public boolean mayHaveNulls() {
    return true;
  }

  @Override
  public long getLong(int row) {
    return switch (present(row)) {
      case Boolean truth -> truth ? 1 : 0;
      case LocalDate date -> date.toEpochDay();
      case Period period -> period.toTotalMonths();
      case BigDecimal decimal -> decimal.unscaledValue().longValueExact();
      case Object integer -> ((Number) integer).longValue();
    };
  }

  @Override
  public double getDouble(int row) {
    return ((Number) present(row)).doubleValue();
  }

  @Override
  public Bytes getBytes(int row) {
    return (Bytes) present(row);
  }

  @Override
  public long getSeconds(int row) {
    return switch (present(row)) {
      case LocalDateTime timestamp -> timestamp.toEpochSecond(ZoneOffset.UTC);
      case Instant instant -> instant.getEpochSecond();
      case Object duration -> ((Duration) duration).toSeconds();
    };
  }

  @Override
  public int getNanos(int row) {
    return switch (present(row)) {
      case LocalDateTime timestamp -> timestamp.getNano();
      case Instant instant -> instant.getNano();
      case Object duration -> ((Duration) duration).toNanosPart();
    };
  }

  @Override
  public @Nullable Object get(int row) {
    return values[row];
  }

  @Override
  public void setNull(int row) {
    values[row] = null;
  }

  @Override
  public void setLong(int row, long value) {
    values[row] = Boxing.ofLong(type, value);
  }

  @Override
  public void setDouble(int row, double value) {
    values[row] = Boxing.ofDouble(type, value);
  }

  @Override
  public void setBytes(int row, byte[] source, int offset, int length) {
    values[row] = Bytes.copyOf(source, offset, length);
  }

  @Override
  public void setTime(int row, long seconds, int nanos) {
    values[row] = Boxing.ofTime(type, seconds, nanos);
  }

  @Override
  public void set(int row, @Nullable Object value) {
    values[row] = value;
  }

  private Object present(int row) {
    return requireNonNull(values[row], "the row is NULL");
  }
}
