package dev.skep.planner.sql;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import java.util.List;

/** Tells where Hive loses nothing of a decimal, so that an engine's own arithmetic can agree. */
public final class ExactDecimals {
  private static final int SAFELY_SUMMED_DIGITS = 28;

  private ExactDecimals() {}

  /** Whether it adds, subtracts or multiplies decimals, and keeps every digit of the fraction. */
  public static boolean roundsNothing(BoundScalar operator) {
    List<Type> operands = operator.parameterTypes();
    if (!(operands.size() == 2
        && operands.getFirst() instanceof DecimalType left
        && operands.getLast() instanceof DecimalType right
        && operator.returnType() instanceof DecimalType result)) {
      return false;
    }
    return switch (operator.name()) {
      case "+", "-" -> result.scale() == Math.max(left.scale(), right.scale());
      case "*" -> result.scale() == left.scale() + right.scale();
      default -> false;
    };
  }

  /** Whether it is a decimal so short that only ten thousand million of them pass 38 digits. */
  public static boolean isSafelySummed(Type type) {
    return type instanceof DecimalType decimal && decimal.precision() <= SAFELY_SUMMED_DIGITS;
  }
}
