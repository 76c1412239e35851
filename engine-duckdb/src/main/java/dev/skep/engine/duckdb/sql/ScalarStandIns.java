package dev.skep.engine.duckdb.sql;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.engine.duckdb.sql.Literals.cast;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Casts;
import dev.skep.functions.number.Integers;
import dev.skep.planner.plan.Term;
import dev.skep.planner.sql.Operand;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * DuckDB's own expressions, for just those functions and types where they equal the Java definition
 * on every value. {@code StandInTest} compares the two wherever one is offered.
 */
final class ScalarStandIns {
  private ScalarStandIns() {}

  static Optional<String> find(BoundScalar function, List<Operand> arguments) {
    Type result = function.returnType();
    String name = function.name();
    return Optional.ofNullable(
        switch (name) {
          case Casts.NAME ->
              arguments.size() == 1 ? CastStandIns.find(arguments.getFirst(), result) : null;
          case "+", "-", "*" -> arithmetic(name, arguments.getFirst(), arguments.getLast(), result);
          case "/" -> quotient(arguments.getFirst(), arguments.getLast(), result);
          case "%" -> remainder(arguments.getFirst(), arguments.getLast(), result);
          case "negative" ->
              result.isNumeric() && !result.isIntegral()
                  ? "(- " + arguments.getFirst().sql() + ")"
                  : null;
          case "year", "month", "day" ->
              arguments.getFirst().type() == DATE
                  ? cast(name + "(" + arguments.getFirst().sql() + ")", result)
                  : null;
          default -> null;
        });
  }

  /** The low bits of a wider integer, with their sign, as Java's overflow leaves them. */
  static String wrap(String wide, Type narrow) {
    BigInteger half = BigInteger.ONE.shiftLeft(Integers.bits(narrow) - 1);
    BigInteger mask = half.shiftLeft(1).subtract(BigInteger.ONE);
    return cast("((" + wide + " + " + half + ") & " + mask + ") - " + half, narrow);
  }

  private static @Nullable String arithmetic(
      String operator, Operand left, Operand right, Type result) {
    if (result instanceof DecimalType decimal) {
      return decimalArithmetic(operator, left, right, decimal);
    }
    if (!left.type().equals(result) || !right.type().equals(result)) {
      return null;
    }
    return switch (result.kind()) {
      case FLOAT, DOUBLE -> infix(left.sql(), operator, right.sql());
      case TINYINT, SMALLINT, INT ->
          wrap(infix(cast(left.sql(), BIGINT), operator, right.sql()), result);
      default -> null;
    };
  }

  /** Only where Hive's type has room for every exact result, so nothing is rounded or overflows. */
  private static @Nullable String decimalArithmetic(
      String operator, Operand left, Operand right, DecimalType result) {
    if (!(left.type() instanceof DecimalType first && right.type() instanceof DecimalType second)) {
      return null;
    }
    boolean product = operator.equals("*");
    int scale = product ? first.scale() + second.scale() : Math.max(first.scale(), second.scale());
    int integerDigits =
        product
            ? first.integerDigits() + second.integerDigits()
            : Math.max(first.integerDigits(), second.integerDigits()) + 1;
    if (result.scale() != scale || result.integerDigits() < integerDigits) {
      return null;
    }
    // DuckDB keeps the result of two short decimals short, and fails where it then overflows.
    boolean widen =
        first.isShort()
            && second.isShort()
            && integerDigits + scale > DecimalType.MAX_SHORT_PRECISION;
    String widened =
        widen
            ? cast(left.sql(), new DecimalType(DecimalType.MAX_SHORT_PRECISION + 1, first.scale()))
            : left.sql();
    return cast(infix(widened, operator, right.sql()), result);
  }

  private static @Nullable String quotient(Operand left, Operand right, Type result) {
    if (result != DOUBLE
        || left.type() != DOUBLE
        || right.type() != DOUBLE
        || !right.isRepeatable()) {
      return null;
    }
    return infix(left.sql(), "/", "nullif(" + right.sql() + ", 0)");
  }

  /** DuckDB fails on a divisor of 0, and on -1 with the least integer. */
  private static @Nullable String remainder(Operand left, Operand right, Type result) {
    boolean safe =
        result.isIntegral()
            && left.type().equals(result)
            && right.type().equals(result)
            && right.term() instanceof Term.Literal(_, Number divisor)
            && divisor.longValue() > 0;
    return safe ? infix(left.sql(), "%", right.sql()) : null;
  }

  private static String infix(String left, String operator, String right) {
    return "(" + left + " " + operator + " " + right + ")";
  }
}
