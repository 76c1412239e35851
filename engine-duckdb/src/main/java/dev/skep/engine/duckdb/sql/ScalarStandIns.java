package dev.skep.engine.duckdb.sql;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.engine.duckdb.sql.Literals.cast;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.engine.duckdb.callback.JavaCalls;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.number.Integers;
import dev.skep.planner.plan.Term;
import dev.skep.planner.sql.Operand;
import dev.skep.planner.sql.PlainCasts;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * DuckDB's own expressions, for just those functions and types where they equal the Java definition
 * on every value. {@code StandInTest} compares the two wherever one is offered.
 */
record ScalarStandIns(JavaCalls java) {
  Optional<String> find(BoundScalar function, List<Operand> arguments) {
    Type result = function.returnType();
    String name = function.name();
    return Optional.ofNullable(
        switch (name) {
          case Casts.NAME ->
              arguments.size() == 1
                  ? PlainCasts.find(arguments.getFirst(), result, Literals::cast).orElse(null)
                  : null;
          case "+", "-", "*" ->
              result instanceof DecimalType decimal
                  ? decimalArithmetic(function, arguments.getFirst(), arguments.getLast(), decimal)
                  : arithmetic(name, arguments.getFirst(), arguments.getLast(), result);
          case "/" -> quotient(arguments.getFirst(), arguments.getLast(), result);
          case "%" -> remainder(arguments.getFirst(), arguments.getLast(), result);
          case "negative" ->
              result.isNumeric() && !result.isIntegral()
                  ? "(- " + arguments.getFirst().sql() + ")"
                  : null;
          case "year" -> yearOfEra(arguments.getFirst(), result);
          case "month", "day" ->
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

  /** Only where Hive's type keeps every digit of the fraction, so that nothing is rounded. */
  private @Nullable String decimalArithmetic(
      BoundScalar function, Operand left, Operand right, DecimalType result) {
    if (!(left.type() instanceof DecimalType first && right.type() instanceof DecimalType second)) {
      return null;
    }
    if (function.name().equals("*")) {
      if (result.scale() != first.scale() + second.scale()) {
        return null;
      }
      return first.precision() + second.precision() <= DecimalType.MAX_SHORT_PRECISION
          ? cast(infix(left.sql(), "*", right.sql()), result)
          : java.scalar(WideDecimals.product(function), List.of(left.sql(), right.sql()));
    }
    boolean exact =
        result.scale() == Math.max(first.scale(), second.scale())
            && result.integerDigits() > Math.max(first.integerDigits(), second.integerDigits());
    // DuckDB keeps the sum of two short decimals short, and fails where it then overflows.
    return exact
        ? cast(
            infix(
                result.isShort() ? left.sql() : cast(left.sql(), result),
                function.name(),
                right.sql()),
            result)
        : null;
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

  /** Hive counts years before 1 backwards from it. */
  private static @Nullable String yearOfEra(Operand date, Type result) {
    if (date.type() != DATE || !date.isRepeatable()) {
      return null;
    }
    String year = "year(" + date.sql() + ")";
    return cast("greatest(" + year + ", 1 - " + year + ")", result);
  }

  private static String infix(String left, String operator, String right) {
    return "(" + left + " " + operator + " " + right + ")";
  }
}
