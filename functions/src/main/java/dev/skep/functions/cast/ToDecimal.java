package dev.skep.functions.cast;

import static dev.skep.core.type.PrimitiveType.FLOAT;

import dev.skep.core.text.FloatText;
import dev.skep.core.text.NumberParser;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.functions.number.Decimals;
import dev.skep.functions.number.Doubles;
import java.math.BigDecimal;

/** Casts to DECIMAL, which round half up and give NULL for what is too large. */
final class ToDecimal {
  /** Hive reads the text of the number, and takes no exponent of three digits. */
  private static final double SMALLEST = 1e-99;

  private ToDecimal() {}

  static Conversion create(Type from, DecimalType to) {
    return switch (from.kind()) {
      case DECIMAL -> fromDecimal((DecimalType) from, to);
      case FLOAT, DOUBLE -> fromFloatingPoint(from == FLOAT);
      // Through a double, as in Hive, which keeps about six digits of the fraction.
      case TIMESTAMP ->
          (source, row, result) ->
              Decimals.setFitted(result, row, FloatText.toDecimal(Doubles.get(source, row)));
      case STRING, VARCHAR, CHAR -> fromText(to);
      default -> fromUnscaled(0, to);
    };
  }

  private static Conversion fromDecimal(DecimalType from, DecimalType to) {
    return from.isShort()
        ? fromUnscaled(from.scale(), to)
        : (source, row, result) -> Decimals.setFitted(result, row, Decimals.get(source, row));
  }

  private static Conversion fromUnscaled(int scale, DecimalType to) {
    if (!to.isShort() || to.scale() < scale) {
      return (source, row, result) ->
          Decimals.setFitted(result, row, BigDecimal.valueOf(source.getLong(row), scale));
    }
    long factor = NumberParser.powerOfTen(to.scale() - scale);
    long limit = NumberParser.powerOfTen(to.precision()) / factor;
    return (source, row, result) -> {
      long unscaled = source.getLong(row);
      if (unscaled > -limit && unscaled < limit) {
        result.setLong(row, unscaled * factor);
      } else {
        result.setNull(row);
      }
    };
  }

  /** The digits are those that the number prints with, not those of its binary value. */
  private static Conversion fromFloatingPoint(boolean single) {
    return (source, row, result) -> {
      double value = source.getDouble(row);
      if (Double.isFinite(value) && (value == 0 || Math.abs(value) >= SMALLEST)) {
        Decimals.setFitted(
            result, row, single ? FloatText.toDecimal((float) value) : FloatText.toDecimal(value));
      } else {
        result.setNull(row);
      }
    };
  }

  private static Conversion fromText(DecimalType to) {
    NumberParser parser = new NumberParser();
    return (source, row, result) -> {
      Bytes text = source.getBytes(row);
      if (!to.isShort()) {
        result.set(row, parser.parseDecimal(text.array(), text.offset(), text.end(), to));
      } else if (parser.parseShortDecimal(text.array(), text.offset(), text.end(), to)) {
        result.setLong(row, parser.longValue());
      } else {
        result.setNull(row);
      }
    };
  }
}
