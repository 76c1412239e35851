package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.Type;
import dev.skep.core.vector.Boxing;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Timestamps and day-time intervals, as 128-bit counts of nanoseconds. */
final class TimeVector extends PairVector {
  private static final long NANOS_PER_SECOND = 1_000_000_000;
  private static final BigInteger BIG_NANOS_PER_SECOND = BigInteger.valueOf(NANOS_PER_SECOND);

  TimeVector(Type type) {
    super(type);
  }

  @Override
  public long getSeconds(int row) {
    if (fitsLong(row)) {
      return Math.floorDiv(low(row), NANOS_PER_SECOND);
    }
    BigInteger nanos = getBigInteger(row);
    return nanos
        .subtract(nanos.mod(BIG_NANOS_PER_SECOND))
        .divide(BIG_NANOS_PER_SECOND)
        .longValueExact();
  }

  @Override
  public int getNanos(int row) {
    // The true difference is small, so its low 64 bits are all of it.
    return (int) (low(row) - getSeconds(row) * NANOS_PER_SECOND);
  }

  @Override
  public void setTime(int row, long seconds, int nanos) {
    long whole = seconds * NANOS_PER_SECOND;
    long low = whole + nanos;
    long carry = Long.compareUnsigned(low, whole) < 0 ? 1 : 0;
    setWords(row, low, Math.multiplyHigh(seconds, NANOS_PER_SECOND) + carry);
  }

  @Override
  Object read(int row) {
    return Boxing.ofTime(type(), getSeconds(row), getNanos(row));
  }

  @Override
  void write(int row, Object value) {
    if (value instanceof LocalDateTime timestamp) {
      setTime(row, timestamp.toEpochSecond(ZoneOffset.UTC), timestamp.getNano());
    } else if (value instanceof Instant instant) {
      setTime(row, instant.getEpochSecond(), instant.getNano());
    } else {
      Duration duration = (Duration) value;
      setTime(row, duration.toSeconds(), duration.toNanosPart());
    }
  }
}
