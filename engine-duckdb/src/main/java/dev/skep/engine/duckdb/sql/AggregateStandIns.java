package dev.skep.engine.duckdb.sql;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.engine.duckdb.sql.Literals.cast;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.engine.duckdb.callback.JavaCalls;
import dev.skep.engine.duckdb.vector.NativeTypes;
import dev.skep.functions.BoundAggregate;
import dev.skep.planner.sql.Invocation;
import dev.skep.planner.sql.Operand;
import dev.skep.planner.sql.SupportFunctions;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * DuckDB's own aggregates where they equal the Java definition, as {@link ScalarStandIns} are for
 * scalars. Besides being quick, their states can spill.
 */
record AggregateStandIns(JavaCalls java, Invocation invocation) {
  /**
   * DuckDB fails where a sum passes 128 bits, which takes ten thousand million values this long.
   */
  private static final int SAFELY_SUMMED_DIGITS = 28;

  Optional<String> find(BoundAggregate function, List<Operand> arguments) {
    if (arguments.size() != 1) {
      return function.name().equals("count") && arguments.isEmpty()
          ? Optional.of(invocation.of("count", "*"))
          : Optional.empty();
    }
    Operand value = arguments.getFirst();
    Type result = function.returnType();
    return Optional.ofNullable(
        switch (function.name()) {
          case "count" -> invocation.of("count", value.sql());
          // Inside a nested value, DuckDB takes NULL for the greatest and Hive for the least.
          case "min", "max" ->
              result.isNested() ? null : invocation.of(function.name(), value.sql());
          case "sum" -> sum(function, value);
          case "avg" -> average(value, result);
          case "collect_list" ->
              "coalesce(list_filter("
                  + invocation.of("list", value.sql())
                  + ", lambda element: element IS NOT NULL), "
                  + cast("[]", result)
                  + ")";
          default -> null;
        });
  }

  private @Nullable String sum(BoundAggregate function, Operand value) {
    Type result = function.returnType();
    if (value.type().isIntegral() && result == BIGINT) {
      return ScalarStandIns.wrap(invocation.of("sum", value.sql()), BIGINT);
    }
    if (value.type().isFloatingPoint() && result == DOUBLE) {
      return invocation.of("sum", value.sql());
    }
    if (isSafelySummed(value.type())) {
      return "TRY_CAST("
          + invocation.of("sum", value.sql())
          + " AS "
          + NativeTypes.name(result)
          + ")";
    }
    return value.type() instanceof DecimalType
        ? java.aggregate(WideDecimals.sum(function), List.of(value.sql()), invocation)
        : null;
  }

  private @Nullable String average(Operand value, Type result) {
    if (result == DOUBLE && (value.type().isIntegral() || value.type().isFloatingPoint())) {
      return invocation.of("avg", cast(value.sql(), DOUBLE));
    }
    if (!isSafelySummed(value.type()) || !value.isRepeatable()) {
      return null;
    }
    DecimalType total =
        new DecimalType(DecimalType.MAX_PRECISION, ((DecimalType) value.type()).scale());
    return java.scalar(
        SupportFunctions.mean(total, (DecimalType) result),
        List.of(invocation.of("sum", value.sql()), invocation.of("count", value.sql())));
  }

  static boolean isSafelySummed(Type type) {
    return type instanceof DecimalType decimal && decimal.precision() <= SAFELY_SUMMED_DIGITS;
  }
}
