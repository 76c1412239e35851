package dev.skep.planner.sql;

import dev.skep.core.type.Type;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.BoundTableFunction;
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

  /** The engine's own stand-in for the function, or else a call of its Java code. */
  String call(BoundScalar function, List<Operand> arguments);

  /** The same for an aggregate. */
  String aggregate(BoundAggregate function, List<Operand> arguments, Invocation invocation);

  /** A call of Java code that need not follow from its signature, so no other call shares it. */
  String callJava(BoundScalar function, List<String> arguments);

  /** How many constants of the type an IN list may have. More are looked up in Java. */
  int longestInList(Type type);

  /**
   * A select item that repeats its row once for each row that the function makes. Its value is a
   * struct of the function's output and then, if {@code numbered}, a BIGINT that grows.
   *
   * @param outer whether to give one NULL where the function makes no rows
   */
  String generate(
      BoundTableFunction function, List<Operand> arguments, boolean outer, boolean numbered);

  /**
   * A BIGINT, date or time as a number to which a RANGE frame's offset can be added without fear of
   * overflow. It counts nanoseconds for a timestamp and days for a date.
   */
  String rangeKey(Operand key);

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
}
