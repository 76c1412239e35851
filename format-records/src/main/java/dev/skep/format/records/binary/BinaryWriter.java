package dev.skep.format.records.binary;

import dev.skep.core.text.TextBuffer;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.CharType;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.format.records.bytes.ByteSink;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes values as LazyBinarySerDe does. A NULL takes no room: what holds it has a bit for each of
 * its values, set where one is present. Text follows a variable-length size and a nested value a
 * size of four bytes, unless it is written "whole", as all of a record or cell.
 */
final class BinaryWriter {
  private BinaryWriter() {}

  static void write(Type type, Object value, ByteSink output) {
    if (type.isNested()) {
      int sizeAt = output.extend(Integer.BYTES);
      writeWhole(type, value, output);
      output.setFixed(sizeAt, output.size() - sizeAt - Integer.BYTES, Integer.BYTES);
      return;
    }
    switch (value) {
      case Bytes text -> output.writeSized(padded(type, text));
      case Boolean truth -> output.write(truth ? 1 : 0);
      case Byte number -> output.write(number);
      case Short number -> output.writeFixed(number, Short.BYTES);
      case Float number -> output.writeInt(Float.floatToIntBits(number));
      case Double number -> output.writeFixed(Double.doubleToLongBits(number), Double.BYTES);
      case BigDecimal number -> decimal(number, output);
      case Number integer -> output.writeVarLong(integer.longValue());
      case LocalDate date -> output.writeVarLong(date.toEpochDay());
      case LocalDateTime time -> timestamp(time.toInstant(ZoneOffset.UTC), output);
      case Instant instant -> timestamp(instant, output);
      case Period period -> output.writeVarLong(period.toTotalMonths());
      case Duration duration -> {
        // Both parts have the interval's sign.
        int sign = duration.isNegative() ? -1 : 1;
        output.writeVarLong(sign * duration.abs().toSeconds());
        output.writeVarLong((long) sign * duration.abs().toNanosPart());
      }
      default -> throw new IllegalArgumentException(value + " is no " + type);
    }
  }

  static void writeWhole(Type type, Object value, ByteSink output) {
    switch (type) {
      case ArrayType(Type element) -> array(element, (List<?>) value, output);
      case MapType map -> map(map, (MapValue) value, output);
      case StructType struct -> struct(struct.children(), ((StructValue) value).fields(), output);
      case UnionType(List<Type> alternatives) -> {
        UnionValue union = (UnionValue) value;
        output.write(union.tag());
        if (union.value() != null) {
          write(alternatives.get(union.tag()), union.value(), output);
        }
      }
      default -> {
        if (value instanceof Bytes text) {
          output.write(padded(type, text));
        } else {
          write(type, value, output);
        }
      }
    }
  }

  /** Each eight fields follow their own byte of flags. */
  static void struct(List<Type> types, List<@Nullable Object> fields, ByteSink output) {
    int flags = 0;
    for (int index = 0; index < types.size(); index++) {
      if (index % Byte.SIZE == 0) {
        flags = flags(1, output);
      }
      flagged(types.get(index), fields.get(index), flags, index % Byte.SIZE, output);
    }
  }

  /** The nine digits backwards, so that the usual trailing zeros take no room. */
  static int reverseNanos(int nanos) {
    int reversed = 0;
    int rest = nanos;
    for (int digit = 0; digit < 9; digit++) {
      reversed = reversed * 10 + rest % 10;
      rest /= 10;
    }
    return reversed;
  }

  private static void array(Type element, List<?> elements, ByteSink output) {
    output.writeVarLong(elements.size());
    int flags = flags(elements.size(), output);
    for (int index = 0; index < elements.size(); index++) {
      flagged(element, elements.get(index), flags, index, output);
    }
  }

  private static void map(MapType type, MapValue map, ByteSink output) {
    output.writeVarLong(map.size());
    int flags = flags(2 * map.size(), output);
    for (int index = 0; index < map.size(); index++) {
      flagged(type.key(), map.keys().get(index), flags, 2 * index, output);
      flagged(type.value(), map.values().get(index), flags, 2 * index + 1, output);
    }
  }

  /** Writes so many clear bits, and gives the position of the first. */
  private static int flags(int count, ByteSink output) {
    int start = output.size();
    for (int written = 0; written < count; written += Byte.SIZE) {
      output.write(0);
    }
    return start;
  }

  private static void flagged(
      Type type, @Nullable Object value, int flags, int index, ByteSink output) {
    if (value != null) {
      output.array()[flags + index / Byte.SIZE] |= (byte) (1 << (index % Byte.SIZE));
      write(type, value, output);
    }
  }

  private static Bytes padded(Type type, Bytes text) {
    return type instanceof CharType(int length)
        ? new TextBuffer().appendBlankPadded(text, length).toBytes()
        : text;
  }

  private static void decimal(BigDecimal value, ByteSink output) {
    BigDecimal shortest = value.setScale(Math.max(0, value.stripTrailingZeros().scale()));
    output.writeVarLong(shortest.scale());
    output.writeSized(Bytes.wrap(shortest.unscaledValue().toByteArray()));
  }

  /**
   * Thirty-one bits of the seconds, under a bit that says whether the nanoseconds follow. Those are
   * complemented where the seconds' higher bits follow in turn.
   */
  private static void timestamp(Instant instant, ByteSink output) {
    long high = instant.getEpochSecond() >> (Integer.SIZE - 1);
    int digits = reverseNanos(instant.getNano());
    boolean more = digits != 0 || high != 0;
    output.writeInt(
        ((int) instant.getEpochSecond() & Integer.MAX_VALUE) | (more ? Integer.MIN_VALUE : 0));
    if (more) {
      output.writeVarLong(high == 0 ? digits : ~digits);
    }
    if (high != 0) {
      output.writeVarLong(high);
    }
  }
}
