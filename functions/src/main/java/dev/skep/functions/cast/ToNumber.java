package dev.skep.functions.cast;

import static dev.skep.core.type.PrimitiveType.FLOAT;

import dev.skep.core.text.NumberParser;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Vector;
import dev.skep.core.vector.WritableVector;
import dev.skep.functions.number.Decimals;
import dev.skep.functions.number.Integers;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Casts to BOOLEAN, the integers and the floating-point types. */
final class ToNumber {
  private ToNumber() {}

  static Conversion toBoolean(Type from, ZoneId zone) {
    return switch (from.kind()) {
      case TINYINT, SMALLINT, INT, BIGINT ->
          (source, row, result) -> result.setLong(row, source.getLong(row) != 0 ? 1 : 0);
      case FLOAT, DOUBLE ->
          (source, row, result) -> result.setLong(row, source.getDouble(row) != 0 ? 1 : 0);
      case DECIMAL ->
          (source, row, result) -> result.set(row, Decimals.get(source, row).signum() != 0);
      case TIMESTAMP ->
          (source, row, result) ->
              result.set(row, epochSecond(source, row, zone) != 0 || source.getNanos(row) != 0);
      // Hive goes through the text, which is never one of the words for false.
      case TIMESTAMP_LOCAL_TZ -> (source, row, result) -> result.set(row, true);
      case STRING, VARCHAR, CHAR ->
          (source, row, result) -> {
            Bytes text = source.getBytes(row);
            result.setLong(
                row, NumberParser.castBoolean(text.array(), text.offset(), text.end()) ? 1 : 0);
          };
      default -> Conversions.TO_NULL;
    };
  }

  /**
   * Integers wrap, floating-point numbers stick at the ends of INT or BIGINT, and the rest give
   * NULL.
   */
  static Conversion toInteger(Type from, Type to, ZoneId zone) {
    int bits = Integers.bits(to);
    return switch (from.kind()) {
      case BOOLEAN, TINYINT, SMALLINT, INT, BIGINT ->
          (source, row, result) -> result.setLong(row, Integers.wrap(source.getLong(row), bits));
      case FLOAT, DOUBLE ->
          bits == Long.SIZE
              ? (source, row, result) -> result.setLong(row, (long) source.getDouble(row))
              : (source, row, result) ->
                  result.setLong(row, Integers.wrap((int) source.getDouble(row), bits));
      case DECIMAL -> decimalToInteger((DecimalType) from, bits);
      case TIMESTAMP ->
          (source, row, result) -> setIfFits(epochSecond(source, row, zone), bits, row, result);
      case STRING, VARCHAR, CHAR -> textToInteger(bits);
      default -> Conversions.TO_NULL;
    };
  }

  static Conversion toFloatingPoint(Type from, Type to, ZoneId zone) {
    boolean single = to == FLOAT;
    return switch (from.kind()) {
      case BOOLEAN, TINYINT, SMALLINT, INT, BIGINT ->
          (source, row, result) -> setRounded(source.getLong(row), single, row, result);
      case FLOAT -> (source, row, result) -> result.setDouble(row, source.getDouble(row));
      case DOUBLE -> (source, row, result) -> result.setDouble(row, (float) source.getDouble(row));
      case DECIMAL ->
          single
              ? (source, row, result) ->
                  result.setDouble(row, Decimals.get(source, row).floatValue())
              : (source, row, result) ->
                  result.setDouble(row, Decimals.get(source, row).doubleValue());
      case TIMESTAMP ->
          (source, row, result) -> setRounded(epochSecond(source, row, zone), single, row, result);
      case STRING, VARCHAR, CHAR -> textToFloatingPoint(single);
      default -> Conversions.TO_NULL;
    };
  }

  private static Conversion decimalToInteger(DecimalType from, int bits) {
    if (from.isShort()) {
      long unit = NumberParser.powerOfTen(from.scale());
      return (source, row, result) -> setIfFits(source.getLong(row) / unit, bits, row, result);
    }
    return (source, row, result) -> {
      BigInteger whole = Decimals.get(source, row).toBigInteger();
      if (whole.bitLength() < bits) {
        result.setLong(row, whole.longValue());
      } else {
        result.setNull(row);
      }
    };
  }

  private static Conversion textToInteger(int bits) {
    NumberParser parser = new NumberParser();
    return (source, row, result) -> {
      Bytes text = source.getBytes(row);
      if (parser.castInteger(text.array(), text.offset(), text.end(), bits)) {
        result.setLong(row, parser.longValue());
      } else {
        result.setNull(row);
      }
    };
  }

  private static Conversion textToFloatingPoint(boolean single) {
    NumberParser parser = new NumberParser();
    return (source, row, result) -> {
      Bytes text = source.getBytes(row);
      if (single
          ? parser.parseFloat(text.array(), text.offset(), text.end())
          : parser.parseDouble(text.array(), text.offset(), text.end())) {
        result.setDouble(row, parser.doubleValue());
      } else {
        result.setNull(row);
      }
    };
  }

  /** These casts read a timestamp in the session's zone, although the casts back assume UTC. */
  private static long epochSecond(Vector source, int row, ZoneId zone) {
    return LocalDateTime.ofEpochSecond(source.getSeconds(row), 0, ZoneOffset.UTC)
        .atZone(zone)
        .toEpochSecond();
  }

  private static void setRounded(long value, boolean single, int row, WritableVector result) {
    result.setDouble(row, single ? (float) value : (double) value);
  }

  private static void setIfFits(long value, int bits, int row, WritableVector result) {
    if (Integers.wrap(value, bits) == value) {
      result.setLong(row, value);
    } else {
      result.setNull(row);
    }
  }
}
