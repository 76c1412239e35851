package dev.skep.functions.math;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.FLOAT;
import static dev.skep.core.type.PrimitiveType.INT;

import dev.skep.core.text.FloatText;
import dev.skep.core.text.NumberParser;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.TypeGroup;
import dev.skep.functions.number.Decimals;
import dev.skep.functions.number.Integers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.DoubleUnaryOperator;

/** Rounding to a number of places. */
final class Rounding {
  /**
   * Beyond this many places either way no number changes any more, and powers of ten grow costly.
   */
  private static final int MOST_PLACES = 400;

  private Rounding() {}

  @Scalar(
      name = "round",
      doc =
          "Rounds half away from zero to a number of decimal places, 0 unless given, which may be negative.")
  @Example(sql = "round(2.345, 2)", result = "2.35")
  @Example(sql = "round(1250, -2)", result = "1300")
  static BoundScalar round(Call call) {
    return rounding(call, RoundingMode.HALF_UP);
  }

  @Scalar(name = "bround", doc = "Rounds like `round`, but a half goes to the even neighbour.")
  @Example(sql = "bround(2.345, 2)", result = "2.34")
  static BoundScalar bround(Call call) {
    return rounding(call, RoundingMode.HALF_EVEN);
  }

  @Scalar(
      name = "floor",
      doc =
          "The greatest whole number that is not above a number: a DECIMAL for a decimal, and else a BIGINT.")
  @Example(sql = "floor(-2.5)", result = "-3")
  static BoundScalar floor(Call call) {
    return toWhole(call, RoundingMode.FLOOR, Math::floor);
  }

  @Scalar(
      name = "ceil",
      aliases = "ceiling",
      doc =
          "The least whole number that is not below a number: a DECIMAL for a decimal, and else a BIGINT.")
  @Example(sql = "ceil(2.1)", result = "3")
  static BoundScalar ceil(Call call) {
    return toWhole(call, RoundingMode.CEILING, Math::ceil);
  }

  private static BoundScalar toWhole(Call call, RoundingMode mode, DoubleUnaryOperator operator) {
    if (call.requireCount(1).require(0, TypeGroup.NUMERIC, TypeGroup.TEXT).type(0)
        instanceof DecimalType given) {
      DecimalType type = Decimals.capped(given.integerDigits() + 1, 0);
      return call.takingAsGiven()
          .returning(type)
          .boxed(arguments -> type.fit(((BigDecimal) arguments.get(0)).setScale(0, mode)));
    }
    return call.taking(DOUBLE)
        .returning(BIGINT)
        .perRow(
            (arguments, row, result) ->
                result.setLong(
                    row, (long) operator.applyAsDouble(arguments.column(0).getDouble(row))));
  }

  private static BoundScalar rounding(Call call, RoundingMode mode) {
    Type given =
        call.requireCount(1, 2)
            .require(0, TypeGroup.NUMERIC, TypeGroup.TEXT)
            .require(1, TypeGroup.INTEGRAL)
            .type(0);
    if (given instanceof DecimalType decimal) {
      return call.taking(given, INT)
          .returning(roundedType(call, decimal))
          .perRow(
              (arguments, row, result) ->
                  Decimals.setFitted(
                      result,
                      row,
                      Decimals.get(arguments.column(0), row)
                          .setScale(places(arguments, row), mode)));
    }
    if (given.isIntegral()) {
      int bits = Integers.bits(given);
      return call.taking(given, INT)
          .returning(given)
          .perRow(
              (arguments, row, result) -> {
                long number = arguments.column(0).getLong(row);
                int places = places(arguments, row);
                result.setLong(
                    row,
                    places >= 0
                        ? number
                        : Integers.wrap(
                            BigDecimal.valueOf(number).setScale(places, mode).longValue(), bits));
              });
    }
    Type type = given.isText() ? DOUBLE : given;
    return call.taking(type, INT)
        .returning(type)
        .perRow(
            (arguments, row, result) -> {
              double rounded =
                  roundDouble(arguments.column(0).getDouble(row), places(arguments, row), mode);
              result.setDouble(row, type == FLOAT ? (float) rounded : rounded);
            });
  }

  private static DecimalType roundedType(Call call, DecimalType given) {

    int places =
        call.size() == 2 && call.constant(1, INT) instanceof Integer constant ? constant : 0;
    int scale = Math.clamp(places, 0, DecimalType.MAX_PRECISION);
    return Decimals.capped(given.integerDigits() + (places < given.scale() ? 1 : 0) + scale, scale);
  }

  /**
   * Rounds the digits that the number prints with, so 1.005 goes up although its bits lie below.
   */
  private static double roundDouble(double number, int places, RoundingMode mode) {
    if (!Double.isFinite(number)) {
      return number;
    }
    if (places >= 0 && places <= DecimalType.MAX_SHORT_PRECISION) {
      double unit = (double) NumberParser.powerOfTen(places);
      double scaled = number * unit;
      double nearest = Math.rint(scaled);
      // At this size the product errs by far less than its distance from a half.
      if (Math.abs(scaled) < 1e13 && Math.abs(scaled - nearest) < 0.49) {
        return nearest / unit + 0.0;
      }
    }
    return FloatText.toDecimal(number).setScale(places, mode).doubleValue();
  }

  private static int places(Batch arguments, int row) {
    return arguments.columns().size() == 1
        ? 0
        : Math.clamp(arguments.column(1).getLong(row), -MOST_PLACES, MOST_PLACES);
  }
}
