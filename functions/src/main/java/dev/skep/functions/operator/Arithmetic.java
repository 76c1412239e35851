package dev.skep.functions.operator;

import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.INTERVAL_DAY_TIME;

import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.RowFunction;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.TypeGroup;
import dev.skep.functions.number.Decimals;
import dev.skep.functions.number.Integers;
import org.jspecify.annotations.Nullable;

/** The arithmetic operators. */
final class Arithmetic {
  static final Setting<String> COMPATIBILITY =
      Setting.ofString("hive.compat", "0.12")
          .doc("With `latest`, dividing two integers gives a DECIMAL and not a DOUBLE.");

  private Arithmetic() {}

  static boolean dividesExactly(Settings settings) {
    return settings.get(COMPATIBILITY).equalsIgnoreCase("latest");
  }

  @Scalar(
      name = "+",
      doc =
          "Adds two numbers, two intervals, an interval and a date or timestamp, or a date and a number of days. "
              + "Integers wrap around, a decimal that overflows is NULL, and a string counts as a DOUBLE.")
  @Example(sql = "2147483647 + 1", result = "-2147483648")
  @Example(sql = "DATE '2024-01-31' + INTERVAL '1' MONTH", result = "2024-02-29")
  static BoundScalar plus(Call call) {
    return TimeArithmetic.applies(call.requireCount(2))
        ? TimeArithmetic.add(call)
        : NumericOperator.ADD.bind(call);
  }

  @Scalar(
      name = "-",
      doc =
          "Subtracts, with the types of `+`. The difference of two dates or timestamps is a day-time interval.")
  @Example(sql = "'10' - 2.5", result = "7.5")
  @Example(sql = "DATE '2024-03-01' - DATE '2024-02-01'", result = "29 00:00:00.000000000")
  static BoundScalar minus(Call call) {
    if (call.size() == 1) {
      return negative(call);
    }
    return TimeArithmetic.applies(call.requireCount(2))
        ? TimeArithmetic.subtract(call)
        : NumericOperator.SUBTRACT.bind(call);
  }

  @Scalar(
      name = "*",
      doc =
          "Multiplies two numbers. Integers wrap around, and a decimal is NULL if the exact product has more than 38 digits.")
  @Example(sql = "1.5 * 1.5", result = "2.25")
  static BoundScalar times(Call call) {
    return NumericOperator.MULTIPLY.bind(call);
  }

  @Scalar(
      name = "/",
      doc =
          "Divides, giving a DECIMAL if one side is a decimal and the other exact, and else a DOUBLE. NULL if the divisor is zero.")
  @Example(sql = "9 / 2", result = "4.5")
  @Example(sql = "1.0 / 3", result = "0.333333")
  static BoundScalar divide(Call call) {
    return NumericOperator.DIVIDE.bind(call);
  }

  @Scalar(
      name = "%",
      aliases = "mod",
      doc =
          "The remainder of a division, with the sign of the dividend. NULL if the divisor is zero.")
  @Example(sql = "-7 % 3", result = "-1")
  static BoundScalar remainder(Call call) {
    return NumericOperator.REMAINDER.bind(call);
  }

  @Scalar(
      name = "pmod",
      doc =
          "The remainder of a division, with the sign of the divisor. NULL if the divisor is zero.")
  @Example(sql = "pmod(-7, 3)", result = "2")
  static BoundScalar pmod(Call call) {
    return NumericOperator.MODULO.bind(call);
  }

  @Scalar(
      name = "div",
      doc = "Divides two integers and drops the fraction. NULL if the divisor is zero.")
  @Example(sql = "-7 DIV 2", result = "-3")
  static @Nullable Long div(long dividend, long divisor) {
    return divisor == 0 ? null : dividend / divisor;
  }

  @Scalar(name = "negative", doc = "A number or interval with the opposite sign: `-x`.")
  @Example(sql = "negative(2.5)", result = "-2.5")
  static BoundScalar negative(Call call) {
    requireSigned(call);
    Type type = call.type(0).isText() ? DOUBLE : call.type(0);
    return call.taking(type).returning(type).perRow(negation(type));
  }

  @Scalar(name = "positive", doc = "A number or interval as it is: `+x`.")
  @Example(sql = "positive(-2)", result = "-2")
  static BoundScalar positive(Call call) {
    requireSigned(call);
    return call.takingAsGiven().returning(call.type(0)).boxed(arguments -> arguments.get(0));
  }

  private static void requireSigned(Call call) {
    if (!call.requireCount(1).type(0).isInterval()) {
      call.require(0, TypeGroup.NUMERIC, TypeGroup.TEXT);
    }
  }

  private static RowFunction negation(Type type) {
    if (type.isFloatingPoint()) {
      return (arguments, row, result) -> result.setDouble(row, -arguments.column(0).getDouble(row));
    }
    if (type == INTERVAL_DAY_TIME) {
      return (arguments, row, result) ->
          result.set(row, TimeArithmetic.duration(arguments.column(0), row).negated());
    }
    if (type instanceof DecimalType decimal && !decimal.isShort()) {
      return (arguments, row, result) ->
          result.set(row, Decimals.get(arguments.column(0), row).negate());
    }
    int bits = type.isIntegral() ? Integers.bits(type) : Long.SIZE;
    return (arguments, row, result) ->
        result.setLong(row, Integers.wrap(-arguments.column(0).getLong(row), bits));
  }
}
