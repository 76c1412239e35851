package dev.skep.engine.duckdb.sql;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.engine.duckdb.sql.Literals.cast;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.engine.duckdb.callback.JavaCalls;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.number.Integers;
import dev.skep.planner.plan.Term;
import dev.skep.planner.sql.ExactDecimals;
import dev.skep.planner.sql.Operand;
import dev.skep.planner.sql.PlainPattern;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * DuckDB's own expressions, for just those functions and types where they equal the Java definition
 * on every value. {@code EngineContract} compares the two wherever one is offered.
 */
record ScalarStandIns(JavaCalls java) {
  Optional<String> find(BoundScalar function, List<Operand> arguments) {
    Type result = function.returnType();
    String name = function.name();
    return Optional.ofNullable(
        switch (name) {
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
          case "like" -> like(arguments.getFirst(), arguments.getLast());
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

  private @Nullable String decimalArithmetic(
      BoundScalar function, Operand left, Operand right, DecimalType result) {
    if (!ExactDecimals.roundsNothing(function)) {
      return null;
    }
    DecimalType first = (DecimalType) left.type();
    DecimalType second = (DecimalType) right.type();
    if (function.name().equals("*")) {
      return first.precision() + second.precision() <= DecimalType.MAX_SHORT_PRECISION
          ? cast(infix(left.sql(), "*", right.sql()), result)
          : java.scalar(WideDecimals.product(function), List.of(left.sql(), right.sql()));
    }
    boolean fits = result.integerDigits() > Math.max(first.integerDigits(), second.integerDigits());
    // DuckDB keeps the sum of two short decimals short, and fails where it then overflows.
    return fits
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

  /**
   * The strings that start with some bytes are a range. DuckDB cannot search elsewhere in a BLOB,
   * and decoding one either fails on bytes that are not UTF-8 or swallows their neighbours.
   */
  private static @Nullable String like(Operand text, Operand pattern) {
    PlainPattern plain = PlainPattern.of(pattern).orElse(null);
    if (plain == null || plain.place() != PlainPattern.Place.START || !text.isRepeatable()) {
      return null;
    }
    byte[] past = plain.wanted().toByteArray();
    if (++past[past.length - 1] == 0) {
      return null;
    }
    return infix(
        infix(text.sql(), ">=", Literals.of(STRING, plain.wanted())),
        "AND",
        infix(text.sql(), "<", Literals.of(STRING, Bytes.wrap(past))));
  }

  private static String infix(String left, String operator, String right) {
    return "(" + left + " " + operator + " " + right + ")";
  }
}
