package dev.skep.planner.sql;

import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.DOUBLE;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.cast.Casts;
import dev.skep.planner.plan.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes calls of functions. It has the stand-ins that every engine spells alike, and leaves each
 * other call to the dialect. {@code EngineContract} compares them with the Java definitions.
 */
record CallWriter(Dialect dialect) {
  String scalar(BoundScalar function, List<Operand> arguments) {
    return DeepCalls.fuse(function, arguments)
        .map(fused -> dialect.callJava(fused.function(), Operand.sql(fused.arguments())))
        .or(() -> Optional.ofNullable(standIn(function, arguments)))
        .orElseGet(() -> dialect.call(function, arguments));
  }

  String aggregate(BoundAggregate function, List<Operand> arguments, Invocation invocation) {
    String standIn = standIn(function, arguments, invocation);
    return standIn != null ? standIn : dialect.aggregate(function, arguments, invocation);
  }

  /** Whether the value is one of the candidates, in SQL's three-valued logic. */
  String in(Operand value, List<Operand> candidates) {
    List<@Nullable Object> constants = new ArrayList<>();
    for (Operand candidate : candidates) {
      if (candidate.term() instanceof Term.Literal literal) {
        constants.add(literal.value());
      }
    }
    if (constants.size() == candidates.size()
        && constants.size() > dialect.longestInList(value.type())) {
      return dialect.call(SupportFunctions.membership(value.type(), constants), List.of(value));
    }
    return "(" + value.sql() + " IN (" + String.join(", ", Operand.sql(candidates)) + "))";
  }

  private @Nullable String standIn(BoundScalar function, List<Operand> arguments) {
    if (arguments.size() != 1) {
      return null;
    }
    Operand value = arguments.getFirst();
    Type result = function.returnType();
    return switch (function.name()) {
      case Casts.NAME -> PlainCasts.find(value, result, dialect);
      case "year" -> value.type() == DATE && value.isRepeatable() ? yearOfEra(value, result) : null;
      case "month", "day" ->
          value.type() == DATE
              ? dialect.cast(function.name() + "(" + value.sql() + ")", result)
              : null;
      default -> null;
    };
  }

  /** Hive counts years before 1 backwards from it. */
  private String yearOfEra(Operand date, Type result) {
    String year = "year(" + date.sql() + ")";
    return dialect.cast("greatest(" + year + ", 1 - " + year + ")", result);
  }

  private @Nullable String standIn(
      BoundAggregate function, List<Operand> arguments, Invocation invocation) {
    String name = function.name();
    if (arguments.size() != 1) {
      return name.equals("count") && arguments.isEmpty() ? invocation.of(name, "*") : null;
    }
    Operand value = arguments.getFirst();
    return switch (name) {
      case "count" -> invocation.of(name, value.sql());
      // No engine ranks a NULL inside a nested value as Hive's minimum and maximum do.
      case "min", "max" -> value.type().isNested() ? null : invocation.of(name, value.sql());
      case "avg" -> average(value, function.returnType(), invocation);
      default -> null;
    };
  }

  private @Nullable String average(Operand value, Type result, Invocation invocation) {
    if (result == DOUBLE && (value.type().isIntegral() || value.type().isFloatingPoint())) {
      return invocation.of("avg", dialect.cast(value.sql(), DOUBLE));
    }
    if (!ExactDecimals.isSafelySummed(value.type()) || !value.isRepeatable()) {
      return null;
    }
    DecimalType total =
        new DecimalType(DecimalType.MAX_PRECISION, ((DecimalType) value.type()).scale());
    return dialect.callJava(
        SupportFunctions.mean(total, (DecimalType) result),
        List.of(invocation.of("sum", value.sql()), invocation.of("count", value.sql())));
  }
}
