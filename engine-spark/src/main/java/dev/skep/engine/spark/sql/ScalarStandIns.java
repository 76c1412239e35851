package dev.skep.engine.spark.sql;

import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.STRING;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.cast.Casts;
import dev.skep.planner.plan.Term;
import dev.skep.planner.sql.Operand;
import dev.skep.planner.sql.PlainCasts;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Spark's own expressions, for just those functions and types where they equal the Java definition
 * on every value, with ANSI mode off. {@code SparkStandInTest} compares the two.
 */
final class ScalarStandIns {
  /** A pattern of LIKE with no wildcard but perhaps a percent sign at either end. */
  private static final Pattern PLAIN_PATTERN = Pattern.compile("(%?)([^%_\\\\]+)(%?)");

  private ScalarStandIns() {}

  static Optional<String> find(BoundScalar function, List<Operand> arguments) {
    Type result = function.returnType();
    String name = function.name();
    return Optional.ofNullable(
        switch (name) {
          case Casts.NAME ->
              arguments.size() == 1
                  ? PlainCasts.find(arguments.getFirst(), result, SparkDialect::castTo).orElse(null)
                  : null;
          case "+", "-", "*", "/", "%" ->
              isAlike(name, arguments.getFirst().type(), arguments.getLast().type(), result)
                  ? SparkDialect.castTo(
                      String.join(" " + name + " ", SparkDialect.sql(arguments)), result)
                  : null;
          case "negative" ->
              result.isNumeric() && result.kind() != Kind.DECIMAL
                  ? "(- " + arguments.getFirst().sql() + ")"
                  : null;
          case "year" -> yearOfEra(arguments.getFirst());
          case "month", "day" ->
              arguments.getFirst().type() == DATE
                  ? name + "(" + arguments.getFirst().sql() + ")"
                  : null;
          case "like" ->
              arguments.size() == 2 ? like(arguments.getFirst(), arguments.getLast()) : null;
          default -> null;
        });
  }

  /**
   * For decimals, only where Hive's type keeps every digit of the fraction. Spark's is the same.
   */
  private static boolean isAlike(String operator, Type left, Type right, Type result) {
    if (left instanceof DecimalType first
        && right instanceof DecimalType second
        && result instanceof DecimalType exact) {
      return switch (operator) {
        case "+", "-" -> exact.scale() == Math.max(first.scale(), second.scale());
        case "*" -> exact.scale() == first.scale() + second.scale();
        default -> false;
      };
    }
    return left.equals(result)
        && right.equals(result)
        && (operator.equals("/") ? result == DOUBLE : result.isNumeric());
  }

  /** Hive counts years before 1 backwards from it. */
  private static @Nullable String yearOfEra(Operand date) {
    if (date.type() != DATE || !date.isRepeatable()) {
      return null;
    }
    String year = "year(" + date.sql() + ")";
    return "greatest(" + year + ", 1 - " + year + ")";
  }

  /** Spark's own LIKE decodes its text, but these three compare bytes. */
  private static @Nullable String like(Operand text, Operand pattern) {
    if (text.type() != STRING || !(pattern.term() instanceof Term.Literal(_, Bytes bytes))) {
      return null;
    }
    Matcher parts =
        PLAIN_PATTERN.matcher(new String(bytes.toByteArray(), StandardCharsets.ISO_8859_1));
    if (!parts.matches() || (parts.group(1).isEmpty() && parts.group(3).isEmpty())) {
      return null;
    }
    String search =
        parts.group(1).isEmpty()
            ? "startswith"
            : parts.group(3).isEmpty() ? "endswith" : "contains";
    Operand wanted =
        pattern.beside(new Term.Literal(STRING, bytes.slice(parts.start(2), parts.end(2))));
    return search + "(" + text.sql() + ", " + wanted.sql() + ")";
  }
}
