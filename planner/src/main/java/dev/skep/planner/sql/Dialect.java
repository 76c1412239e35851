package dev.skep.planner.sql;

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
}
