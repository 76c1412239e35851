package dev.skep.engine.duckdb.sql;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.engine.duckdb.sql.Literals.cast;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.engine.duckdb.callback.JavaCalls;
import dev.skep.functions.BoundAggregate;
import dev.skep.planner.sql.ExactDecimals;
import dev.skep.planner.sql.Invocation;
import dev.skep.planner.sql.Operand;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * DuckDB's own aggregates where they equal the Java definition, as {@link ScalarStandIns} are for
 * scalars. Besides being quick, they keep their states off the heap.
 */
record AggregateStandIns(JavaCalls java, Invocation invocation) {
  Optional<String> find(BoundAggregate function, List<Operand> arguments) {
    if (arguments.size() != 1) {
      return Optional.empty();
    }
    Operand value = arguments.getFirst();
    Type result = function.returnType();
    return Optional.ofNullable(
        switch (function.name()) {
          case "sum" -> sum(function, value);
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
    if (ExactDecimals.isSafelySummed(value.type())) {
      return Literals.castOrNull(invocation.of("sum", value.sql()), result);
    }
    return value.type() instanceof DecimalType
        ? java.aggregate(WideDecimals.sum(function), List.of(value.sql()), invocation)
        : null;
  }
}
