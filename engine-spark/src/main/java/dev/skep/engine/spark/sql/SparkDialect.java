package dev.skep.engine.spark.sql;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DATE;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.engine.spark.value.SparkForm;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.BoundTableFunction;
import dev.skep.planner.sql.Dialect;
import dev.skep.planner.sql.Invocation;
import dev.skep.planner.sql.Operand;
import dev.skep.planner.sql.SqlWriter;
import dev.skep.planner.sql.SupportFunctions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Spark's SQL, for a plan that has been through {@link Lowering}. A function runs in Java unless it
 * has a stand-in.
 */
public record SparkDialect(JavaCalls java) implements Dialect {
  /** Past this Spark makes a set of the candidates, which tells -0.0 from 0.0. */
  private static final int LONGEST_IN_LIST = 10;

  /** Spark's analyzer takes long over thousands of expressions. */
  private static final int LONGEST_IN_SQL = 200;

  private static final Type WIDEST_INTEGER = new DecimalType(DecimalType.MAX_PRECISION, 0);

  static String castTo(String value, Type type) {
    return "CAST(" + value + " AS " + new SparkForm(type).dataType().sql() + ")";
  }

  @Override
  public String literal(Type type, @Nullable Object value) {
    return switch (value) {
      case null -> cast("NULL", type);
      case Boolean truth -> truth ? "TRUE" : "FALSE";
      case Integer number when number >= 0 -> number.toString();
      default -> java.constant(type, value);
    };
  }

  @Override
  public String cast(String value, Type type) {
    return castTo(value, type);
  }

  @Override
  public String member(String struct, int index) {
    return "(" + struct + ")." + SqlWriter.columnName(index);
  }

  @Override
  public String let(String name, String value, String body) {
    return "transform(array(" + value + "), " + name + " -> " + body + ")[0]";
  }

  @Override
  public String call(BoundScalar function, List<Operand> arguments) {
    return ScalarStandIns.find(function, arguments)
        .orElseGet(() -> java.scalar(function, arguments));
  }

  @Override
  public String callJava(BoundScalar function, List<String> arguments) {
    return java.unsharedScalar(function, arguments);
  }

  @Override
  public int longestInList(Type type) {
    return type.isFloatingPoint() || type.isNested() ? LONGEST_IN_LIST : LONGEST_IN_SQL;
  }

  @Override
  public String aggregate(BoundAggregate function, List<Operand> arguments, Invocation invocation) {
    List<String> values = Operand.sql(arguments);
    boolean hasStandIn =
        switch (function.name()) {
          case "count", "collect_list" -> true;
          case "sum" -> arguments.getFirst().type().isNumeric();
          default -> false;
        };
    return hasStandIn
        ? cast(invocation.of(function.name(), String.join(", ", values)), function.returnType())
        : java.aggregate(function, values, invocation);
  }

  @Override
  public String generate(
      BoundTableFunction function, List<Operand> arguments, boolean outer, boolean numbered) {
    return "explode("
        + java.scalar(SupportFunctions.rowsOf(function, outer, numbered), arguments)
        + ")";
  }

  @Override
  public String rangeKey(Operand key) {
    return key.type() == DATE
        ? cast("unix_date(" + key.sql() + ")", BIGINT)
        : cast(key.sql(), WIDEST_INTEGER);
  }

  @Override
  public String oneGroup() {
    return "";
  }

  @Override
  public String ignoringNulls(String function, String arguments) {
    return function + "(" + arguments + ") IGNORE NULLS";
  }

  @Override
  public String small(String query) {
    return "SELECT /*+ BROADCAST */ * FROM (" + query + ")";
  }
}
