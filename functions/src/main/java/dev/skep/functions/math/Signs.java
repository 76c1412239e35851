package dev.skep.functions.math;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.INT;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.TypeGroup;
import dev.skep.functions.number.Integers;
import java.math.BigDecimal;

/** A number's size and sign. */
final class Signs {
  private Signs() {}

  @Scalar(
      name = "abs",
      doc = "A number without its sign. The smallest INT or BIGINT stays negative.")
  @Example(sql = "abs(-2.5)", result = "2.5")
  static BoundScalar abs(Call call) {
    Type given = call.requireCount(1).require(0, TypeGroup.NUMERIC, TypeGroup.TEXT).type(0);
    if (given.isIntegral()) {
      Type type = given == BIGINT ? BIGINT : INT;
      int bits = Integers.bits(type);
      return call.taking(type)
          .returning(type)
          .perRow(
              (arguments, row, result) ->
                  result.setLong(
                      row, Integers.wrap(Math.abs(arguments.column(0).getLong(row)), bits)));
    }
    if (given.kind() == Kind.DECIMAL) {
      return call.takingAsGiven()
          .returning(given)
          .boxed(arguments -> ((BigDecimal) arguments.get(0)).abs());
    }
    return call.taking(DOUBLE)
        .returning(DOUBLE)
        .perRow(
            (arguments, row, result) ->
                result.setDouble(row, Math.abs(arguments.column(0).getDouble(row))));
  }

  @Scalar(
      name = "sign",
      doc =
          "-1, 0 or 1 as a number is negative, zero or positive: an INT for a decimal, and else a DOUBLE.")
  @Example(sql = "sign(-2.5)", result = "-1")
  static BoundScalar sign(Call call) {
    Type given = call.requireCount(1).require(0, TypeGroup.NUMERIC, TypeGroup.TEXT).type(0);
    if (given.kind() == Kind.DECIMAL) {
      return call.takingAsGiven()
          .returning(INT)
          .boxed(arguments -> ((BigDecimal) arguments.get(0)).signum());
    }
    return call.taking(DOUBLE)
        .returning(DOUBLE)
        .perRow(
            (arguments, row, result) -> {
              double number = arguments.column(0).getDouble(row);
              result.setDouble(row, number > 0 ? 1 : number == 0 ? 0 : -1);
            });
  }
}
