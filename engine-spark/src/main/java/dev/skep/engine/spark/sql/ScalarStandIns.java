package dev.skep.engine.spark.sql;

import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.STRING;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import dev.skep.planner.plan.Term;
import dev.skep.planner.sql.ExactDecimals;
import dev.skep.planner.sql.Operand;
import dev.skep.planner.sql.PlainPattern;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Spark's own expressions, for just those functions and types where they equal the Java definition
 * on every value, with ANSI mode off. {@code EngineContract} compares the two.
 */
final class ScalarStandIns {
  private ScalarStandIns() {}

  static Optional<String> find(BoundScalar function, List<Operand> arguments) {
    Type result = function.returnType();
    String name = function.name();
    return Optional.ofNullable(
        switch (name) {
          case "+", "-", "*", "/", "%" ->
              isAlike(function)
                  ? SparkDialect.castTo(
                      String.join(" " + name + " ", Operand.sql(arguments)), result)
                  : null;
          case "negative" ->
              result.isNumeric() && result.kind() != Kind.DECIMAL
                  ? "(- " + arguments.getFirst().sql() + ")"
                  : null;
          case "like" -> like(arguments.getFirst(), arguments.getLast());
          default -> null;
        });
  }

  /** Where Hive rounds no decimal, Spark gives the result the same type. */
  private static boolean isAlike(BoundScalar operator) {
    Type result = operator.returnType();
    if (result.kind() == Kind.DECIMAL) {
      return ExactDecimals.roundsNothing(operator);
    }
    return operator.parameterTypes().stream().allMatch(result::equals)
        && (operator.name().equals("/") ? result == DOUBLE : result.isNumeric());
  }

  /** Spark's own LIKE decodes its text, but these three compare bytes. */
  private static @Nullable String like(Operand text, Operand pattern) {
    PlainPattern plain = PlainPattern.of(pattern).orElse(null);
    if (plain == null) {
      return null;
    }
    String search =
        switch (plain.place()) {
          case START -> "startswith";
          case END -> "endswith";
          case ANYWHERE -> "contains";
        };
    Operand wanted = pattern.beside(new Term.Literal(STRING, plain.wanted()));
    return search + "(" + text.sql() + ", " + wanted.sql() + ")";
  }
}
