package dev.skep.functions.operator;

import static dev.skep.core.type.PrimitiveType.TINYINT;
import static dev.skep.core.type.PrimitiveType.VOID;

import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Overload;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.TypeGroup;
import java.util.function.LongBinaryOperator;

/** Operators on the bits of integers. */
final class BitOperators {
  private BitOperators() {}

  @Scalar(name = "&", doc = "The bits that are set in both integers.")
  @Example(sql = "6 & 3", result = "2")
  static BoundScalar and(Call call) {
    return bitwise(call, (left, right) -> left & right);
  }

  @Scalar(name = "|", doc = "The bits that are set in either integer.")
  @Example(sql = "6 | 3", result = "7")
  static BoundScalar or(Call call) {
    return bitwise(call, (left, right) -> left | right);
  }

  @Scalar(name = "^", doc = "The bits that are set in exactly one of two integers.")
  @Example(sql = "6 ^ 3", result = "5")
  static BoundScalar xor(Call call) {
    return bitwise(call, (left, right) -> left ^ right);
  }

  @Scalar(name = "~", doc = "An integer with every bit flipped.")
  @Example(sql = "~6", result = "-7")
  static BoundScalar not(Call call) {
    Type type = widest(call.requireCount(1));
    return call.taking(type)
        .returning(type)
        .perRow((arguments, row, result) -> result.setLong(row, ~arguments.column(0).getLong(row)));
  }

  @Scalar(name = "shiftleft", doc = "Shifts the bits of an INT or BIGINT to the left.")
  @Example(sql = "shiftleft(3, 2)", result = "12")
  static int shiftLeft(int bits, int distance) {
    return bits << distance;
  }

  @Overload
  static long shiftLeft(long bits, int distance) {
    return bits << distance;
  }

  @Scalar(
      name = "shiftright",
      doc = "Shifts the bits of an INT or BIGINT to the right, keeping the sign.")
  @Example(sql = "shiftright(-8, 1)", result = "-4")
  static int shiftRight(int bits, int distance) {
    return bits >> distance;
  }

  @Overload
  static long shiftRight(long bits, int distance) {
    return bits >> distance;
  }

  @Scalar(
      name = "shiftrightunsigned",
      doc = "Shifts the bits of an INT or BIGINT to the right, filling with zeros.")
  @Example(sql = "shiftrightunsigned(-8, 28)", result = "15")
  static int shiftRightUnsigned(int bits, int distance) {
    return bits >>> distance;
  }

  @Overload
  static long shiftRightUnsigned(long bits, int distance) {
    return bits >>> distance;
  }

  private static BoundScalar bitwise(Call call, LongBinaryOperator operator) {
    Type type = widest(call.requireCount(2));
    return call.takingAll(type)
        .returning(type)
        .perRow(
            (arguments, row, result) ->
                result.setLong(
                    row,
                    operator.applyAsLong(
                        arguments.column(0).getLong(row), arguments.column(1).getLong(row))));
  }

  private static Type widest(Call call) {
    Type common = Coercion.common(call.requireAll(TypeGroup.INTEGRAL).types()).orElseThrow();
    return common == VOID ? TINYINT : common;
  }
}
