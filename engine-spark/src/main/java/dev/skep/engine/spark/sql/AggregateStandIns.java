package dev.skep.engine.spark.sql;

import static dev.skep.core.type.PrimitiveType.DOUBLE;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundAggregate;
import dev.skep.planner.sql.Invocation;
import dev.skep.planner.sql.Operand;
import dev.skep.planner.sql.SupportFunctions;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Spark's own aggregates where they equal the Java definition, as {@link ScalarStandIns} are for
 * scalars. Their states lie in Spark's hash tables, which spill.
 */
record AggregateStandIns(JavaCalls java, Invocation invocation) {
  /** A sum of longer values may pass 38 digits, and still have a mean. */
  private static final int SAFELY_SUMMED_DIGITS = 28;

  Optional<String> find(BoundAggregate function, List<Operand> arguments) {
    if (function.name().equals("count")) {
      return Optional.of(
          invocation.of(
              "count", arguments.isEmpty() ? "*" : String.join(", ", SparkDialect.sql(arguments))));
    }
    if (arguments.size() != 1) {
      return Optional.empty();
    }
    Operand value = arguments.getFirst();
    Type result = function.returnType();
    return Optional.ofNullable(
        switch (function.name()) {
          // Inside a nested value, Hive's minimum and maximum both pass over a NULL.
          case "min", "max" ->
              result.isNested() ? null : invocation.of(function.name(), value.sql());
          case "sum" ->
              value.type().isNumeric()
                  ? SparkDialect.castTo(invocation.of("sum", value.sql()), result)
                  : null;
          case "avg" -> average(value, result);
          case "collect_list" ->
              SparkDialect.castTo(invocation.of("collect_list", value.sql()), result);
          default -> null;
        });
  }

  private @Nullable String average(Operand value, Type result) {
    if (result == DOUBLE && (value.type().isIntegral() || value.type().isFloatingPoint())) {
      return invocation.of("avg", SparkDialect.castTo(value.sql(), DOUBLE));
    }
    if (!(value.type() instanceof DecimalType decimal)
        || decimal.precision() > SAFELY_SUMMED_DIGITS
        || !value.isRepeatable()) {
      return null;
    }
    DecimalType total = new DecimalType(DecimalType.MAX_PRECISION, decimal.scale());
    return java.unsharedScalar(
        SupportFunctions.mean(total, (DecimalType) result),
        List.of(invocation.of("sum", value.sql()), invocation.of("count", value.sql())));
  }
}
