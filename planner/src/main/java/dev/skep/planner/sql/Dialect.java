package dev.skep.planner.sql;

import static dev.skep.core.type.PrimitiveType.DOUBLE;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.BoundTableFunction;
import dev.skep.planner.plan.Join;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What engines spell differently. Each expression that it gives has exactly the engine's form of
 * the Hive type, and needs no brackets to serve as an operand.
 */
public interface Dialect {
  /** The only way by which a user's text reaches SQL. */
  String literal(Type type, @Nullable Object value);

  /** A cast that is sure to succeed, such as of a row number to INT. */
  String cast(String value, Type type);

  String member(String struct, int index);

  /** The body, in which the name stands for the value. The value is evaluated once. */
  String let(String name, String value, String body);

  String call(BoundScalar function, List<Operand> arguments);

  /** Whether the value is one of the candidates, in SQL's three-valued logic. */
  String in(Operand value, List<Operand> candidates);

  String aggregate(BoundAggregate function, List<Operand> arguments, Invocation invocation);

  /**
   * A select item that repeats its row once for each row that the function makes. Its value is a
   * struct of the function's output and then, if {@code numbered}, a BIGINT that grows.
   *
   * @param outer whether to give one NULL where the function makes no rows
   */
  String generate(
      BoundTableFunction function, List<Operand> arguments, boolean outer, boolean numbered);

  /**
   * A number, in the order of the key, to which a RANGE frame's offset can be added without fear of
   * overflow. It counts nanoseconds for a timestamp and days for a date.
   */
  String rangeKey(Operand key);

  /** The words before {@code JOIN}. */
  String joinKind(Join.Kind kind);

  /** What follows GROUP BY where all rows are one group. If it is empty, there is no GROUP BY. */
  default String oneGroup() {
    return "()";
  }

  /** The call of a window function that passes over NULLs, up to the word OVER. */
  default String ignoringNulls(String function, String arguments) {
    return function + "(" + arguments + " IGNORE NULLS)";
  }

  /** The query as a side of a join that the user has said is small. */
  default String small(String query) {
    return query;
  }

  /** The {@link #rangeKey} of a decimal: a type with room for the ten digits of any offset. */
  static Type roomy(DecimalType type) {
    return type.scale() + 10 < DecimalType.MAX_PRECISION
        ? new DecimalType(DecimalType.MAX_PRECISION, type.scale())
        : DOUBLE;
  }
}
