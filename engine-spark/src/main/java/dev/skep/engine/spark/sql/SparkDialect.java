package dev.skep.engine.spark.sql;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DOUBLE;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.engine.spark.value.SparkForm;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.BoundTableFunction;
import dev.skep.planner.plan.Join;
import dev.skep.planner.plan.Term;
import dev.skep.planner.sql.DeepCalls;
import dev.skep.planner.sql.Dialect;
import dev.skep.planner.sql.Invocation;
import dev.skep.planner.sql.Operand;
import dev.skep.planner.sql.SqlWriter;
import dev.skep.planner.sql.SupportFunctions;
import java.util.ArrayList;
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
    return DeepCalls.fuse(function, arguments)
        .map(fused -> java.unsharedScalar(fused.function(), sql(fused.arguments())))
        .or(() -> ScalarStandIns.find(function, arguments))
        .orElseGet(() -> java.scalar(function, arguments));
  }

  @Override
  public String in(Operand value, List<Operand> candidates) {
    List<@Nullable Object> constants = new ArrayList<>();
    for (Operand candidate : candidates) {
      if (candidate.term() instanceof Term.Literal literal) {
        constants.add(literal.value());
      }
    }
    boolean mayHoldZeros = value.type().isFloatingPoint() || value.type().isNested();
    if (constants.size() == candidates.size()
        && constants.size() > (mayHoldZeros ? LONGEST_IN_LIST : LONGEST_IN_SQL)) {
      return java.scalar(SupportFunctions.membership(value.type(), constants), List.of(value));
    }
    return "(" + value.sql() + " IN (" + String.join(", ", sql(candidates)) + "))";
  }

  @Override
  public String aggregate(BoundAggregate function, List<Operand> arguments, Invocation invocation) {
    return new AggregateStandIns(java, invocation)
        .find(function, arguments)
        .orElseGet(() -> java.aggregate(function, sql(arguments), invocation));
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
    return switch (key.type().kind()) {
      case TINYINT, SMALLINT, INT -> cast(key.sql(), BIGINT);
      case FLOAT, DOUBLE -> cast(key.sql(), DOUBLE);
      case DECIMAL -> cast(key.sql(), Dialect.roomy((DecimalType) key.type()));
      case DATE -> cast("unix_date(" + key.sql() + ")", BIGINT);
      default -> cast(key.sql(), WIDEST_INTEGER);
    };
  }

  @Override
  public String joinKind(Join.Kind kind) {
    return kind.name();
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

  static List<String> sql(List<Operand> operands) {
    return operands.stream().map(Operand::sql).toList();
  }
}
