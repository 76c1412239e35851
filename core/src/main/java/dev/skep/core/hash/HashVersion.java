package dev.skep.core.hash;

import com.google.common.primitives.Longs;
import com.google.common.primitives.Shorts;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.MapType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Collections;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * One of Hive's two hashes. Existing tables depend on every bit, oddities included. NULL gives 0.
 */
public enum HashVersion {
  /** {@code bucketing_version=1}, and the function {@code hash}: mostly Java's {@code hashCode}. */
  JAVA,
  /** {@code bucketing_version=2}, and the function {@code murmur_hash}. */
  MURMUR;

  private int hashAll(
      List<? extends Type> types, List<? extends @Nullable Object> values, ZoneId zone) {
    int hash = 0;
    for (int index = 0; index < types.size(); index++) {
      hash = 31 * hash + hash(types.get(index), values.get(index), zone);
    }
    return hash;
  }

  /** The hash of some columns of a row together, such as its bucket columns. */
  public int hash(Batch batch, List<Integer> columns, int row, ZoneId zone) {
    int hash = 0;
    for (int index = 0; index < columns.size(); index++) {
      Vector vector = batch.column(columns.get(index));
      hash = 31 * hash + (vector.isNull(row) ? 0 : hash(vector, row, zone));
    }
    return hash;
  }

  private int hash(Vector vector, int row, ZoneId zone) {
    return switch (vector.type().kind()) {
      case INT, DATE ->
          this == JAVA ? (int) vector.getLong(row) : Murmur3.hash((int) vector.getLong(row));
      case BIGINT ->
          this == JAVA ? Long.hashCode(vector.getLong(row)) : Murmur3.hash(vector.getLong(row));
      case STRING ->
          this == JAVA ? polynomial(0, vector.getBytes(row)) : Murmur3.hash(vector.getBytes(row));
      default -> hash(vector.type(), vector.get(row), zone);
    };
  }

  /** The zone matters only to the first version, for a TIMESTAMP. */
  public int hash(Type type, @Nullable Object value, ZoneId zone) {
    if (value == null) {
      return 0;
    }
    return switch (type) {
      case ArrayType array -> {
        List<?> elements = (List<?>) value;
        yield hashAll(Collections.nCopies(elements.size(), array.element()), elements, zone);
      }
      case MapType map -> hashMap(map, (MapValue) value, zone);
      case StructType struct -> hashAll(struct.children(), ((StructValue) value).fields(), zone);
      case UnionType union -> {
        UnionValue chosen = (UnionValue) value;
        yield hash(union.alternatives().get(chosen.tag()), chosen.value(), zone);
      }
      case PrimitiveType primitive when primitive == PrimitiveType.TIMESTAMP && this == JAVA ->
          hashInZone((LocalDateTime) value, zone);
      default -> this == JAVA ? javaHash(type, value) : murmurHash(type, value);
    };
  }

  private int hashMap(MapType type, MapValue map, ZoneId zone) {
    int hash = 0;
    for (int index = 0; index < map.size(); index++) {
      // Hive hashes the values by the first version in both.
      hash +=
          hash(type.key(), map.keys().get(index), zone)
              ^ JAVA.hash(type.value(), map.values().get(index), zone);
    }
    return hash;
  }

  private static int javaHash(Type type, Object value) {
    return switch (value) {
      case Boolean truth -> truth ? 1 : 0;
      case Bytes bytes -> polynomial(type.kind() == Kind.STRING ? 0 : 1, bytes);
      case BigDecimal decimal -> trimmed(decimal).hashCode();
      case LocalDate date -> (int) date.toEpochDay();

      case Instant instant -> Long.hashCode(instant.getEpochSecond()) + 51 * instant.getNano();
      case Period period -> (int) period.toTotalMonths();
      case Duration duration -> hashDuration(duration);
      default -> value.hashCode();
    };
  }

  private static int murmurHash(Type type, Object value) {
    return switch (value) {
      case Boolean _, Byte _ -> javaHash(type, value);
      case Short number -> Murmur3.hash(Bytes.wrap(Shorts.toByteArray(number)));
      case Long number -> Murmur3.hash(number.longValue());
      // Hive converts a number's bits to a floating-point number again, and hashes the bits of
      // that.
      case Float number ->
          Murmur3.hash(Float.floatToRawIntBits((float) Float.floatToIntBits(number)));
      case Double number ->
          Murmur3.hash(Double.doubleToRawLongBits((double) Double.doubleToLongBits(number)));
      case Bytes bytes -> Murmur3.hash(bytes);
      case BigDecimal decimal ->
          Murmur3.hash(Bytes.wrap(trimmed(decimal).unscaledValue().toByteArray()));
      case LocalDateTime time -> Murmur3.hash(serialized(time.toInstant(ZoneOffset.UTC)));
      case Instant instant -> Murmur3.hash(serialized(instant));
      default -> Murmur3.hash(javaHash(type, value));
    };
  }

  /**
   * Hive 2 held a timestamp as an instant, in the hybrid calendar, and its hash stays that
   * instant's.
   */
  private static int hashInZone(LocalDateTime time, ZoneId zone) {
    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone(zone), Locale.ROOT);
    calendar.clear();
    calendar.set(
        time.getYear(),
        time.getMonthValue() - 1,
        time.getDayOfMonth(),
        time.getHour(),
        time.getMinute(),
        time.getSecond());
    return Long.hashCode((calendar.getTimeInMillis() / 1000) << 30 | time.getNano());
  }

  private static int polynomial(int seed, Bytes bytes) {
    byte[] array = bytes.array();
    int hash = seed;
    for (int index = bytes.offset(); index < bytes.end(); index++) {
      hash = 31 * hash + array[index];
    }
    return hash;
  }

  private static BigDecimal trimmed(BigDecimal decimal) {
    BigDecimal stripped = decimal.stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }

  /** Hive gives a negative interval negative nanoseconds. */
  private static int hashDuration(Duration duration) {
    int sign = duration.isNegative() ? -1 : 1;
    Duration size = duration.abs();
    long seconds = sign * size.toSeconds();
    return (17 * 37 + (int) (seconds ^ (seconds >> 32))) * 37 + sign * size.toNanosPart();
  }

  /**
   * Hive's binary timestamp: 31 bits of seconds, the fraction's digits reversed, the other seconds.
   */
  private static Bytes serialized(Instant time) {
    long seconds = time.getEpochSecond();
    int reversed = 0;
    for (int digit = 0, rest = time.getNano(); digit < 9; digit++, rest /= 10) {
      reversed = reversed * 10 + rest % 10;
    }
    boolean wide = seconds >> 31 != 0;
    boolean more = wide || reversed != 0;
    ByteBuffer bytes =
        ByteBuffer.allocate(18).putInt((int) seconds | (more ? Integer.MIN_VALUE : 0));
    if (more) {
      putVariableLength(bytes, wide ? ~reversed : reversed);
    }
    if (wide) {
      putVariableLength(bytes, seconds >> 31);
    }
    return Bytes.wrap(bytes.array(), 0, bytes.position());
  }

  private static void putVariableLength(ByteBuffer bytes, long value) {
    if (value >= -112 && value <= 127) {
      bytes.put((byte) value);
      return;
    }
    long magnitude = value < 0 ? ~value : value;
    int length = Long.BYTES - Long.numberOfLeadingZeros(magnitude) / Byte.SIZE;
    bytes
        .put((byte) ((value < 0 ? -120 : -112) - length))
        .put(Longs.toByteArray(magnitude), Long.BYTES - length, length);
  }
}
