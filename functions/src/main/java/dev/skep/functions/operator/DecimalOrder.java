package dev.skep.functions.operator;

import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.VOID;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.declare.Call;
import dev.skep.functions.number.Decimals;
import java.util.List;

/**
 * Compares decimals that no one type holds, such as decimal(38,0) and decimal(10,2). Casting both
 * to their common type would round one of them, and Hive compares them exactly.
 */
public final class DecimalOrder {
  private DecimalOrder() {}

  /** Whether both types are exact numbers, and their common type has too few places for one. */
  public static boolean isNeeded(Type left, Type right) {
    return Coercion.commonForComparison(left, right).orElse(VOID) instanceof DecimalType common
        && common.scale()
            < Math.max(Coercion.asDecimal(left).scale(), Coercion.asDecimal(right).scale());
  }

  /**
   * A function that gives the INT -1, 0 or 1 as its first argument is smaller, equal or greater.
   */
  public static BoundScalar bind(Type left, Type right, FunctionContext context) {
    return new Call("compare_decimals", List.of(Argument.of(left), Argument.of(right)), context)
        .taking(Coercion.asDecimal(left), Coercion.asDecimal(right))
        .returning(INT)
        .perRow(
            (arguments, row, result) ->
                result.setLong(
                    row,
                    Decimals.get(arguments.column(0), row)
                        .compareTo(Decimals.get(arguments.column(1), row))))
        .remadeBy(_ -> bind(left, right, context).kernels());
  }
}
