package dev.skep.functions.math;

import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;
import static dev.skep.core.type.PrimitiveType.VOID;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Values;
import dev.skep.core.vector.Vector;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.FunctionErrors;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.declare.BoxedFunction;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.TypeGroup;
import dev.skep.functions.number.Doubles;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The ends of a list of values, and a value's place in a range. */
final class Ranges {
  private Ranges() {}

  @Scalar(name = "greatest", doc = "The greatest of two or more values. NULL if any is NULL.")
  @Example(sql = "greatest(1, 5, 3)", result = "5")
  @Example(sql = "greatest(1, NULL)", result = "NULL")
  static BoundScalar greatest(Call call) {
    return extreme(call, 1);
  }

  @Scalar(name = "least", doc = "The least of two or more values. NULL if any is NULL.")
  @Example(sql = "least('b', 'a')", result = "a")
  static BoundScalar least(Call call) {
    return extreme(call, -1);
  }

  @Scalar(
      name = "width_bucket",
      doc =
          "`width_bucket(x, from, to, n)`: which of n equal parts of a range holds x, counted from 1. "
              + "0 before the range, and n + 1 from its end on.")
  @Example(sql = "width_bucket(35, 0, 100, 10)", result = "4")
  static BoundScalar widthBucket(Call call) {
    Type common =
        comparedAs(call.requireCount(4).requireAll(TypeGroup.NUMERIC).types().subList(0, 3));
    Type type =
        common.isIntegral() || common.kind() == Kind.DECIMAL ? Coercion.asDecimal(common) : DOUBLE;
    return call.taking(type, type, type, INT).returning(INT).boxed(Ranges::bucket);
  }

  private static BoundScalar extreme(Call call, int sign) {
    Type type = comparedAs(call.requireCount(2, Call.MANY).requireAll(TypeGroup.PRIMITIVE).types());

    List<Type> parameters = call.types().stream().map(given -> parameterType(given, type)).toList();
    return call.taking(parameters)
        .returning(type)
        .perThread(
            () -> {
              UnaryOperator<@Nullable Object> fromText =
                  Casts.converter(
                      type.isText() || type == VOID ? type : STRING, type, call.context());
              return (arguments, row, result) -> {
                Object best = null;
                for (Vector column : arguments.columns()) {
                  Object next =
                      column.type() == STRING
                          ? fromText.apply(column.get(row))
                          : type == DOUBLE ? (Object) Doubles.get(column, row) : column.get(row);
                  if (best != null && next == null) {
                    result.setNull(row);
                    return;
                  }
                  best = (best == null || sign * Values.compare(next, best) > 0) ? next : best;
                }
                result.set(row, best);
              };
            });
  }

  /**
   * Two conversions are not left to a cast: strings that do not convert are skipped until there is
   * a value, and a timestamp counts its seconds in UTC.
   */
  private static Type parameterType(Type given, Type common) {
    if (given.isText() && !common.isText()) {
      return STRING;
    }
    return given == TIMESTAMP && common == DOUBLE ? TIMESTAMP : common;
  }

  private static Type comparedAs(List<Type> primitives) {
    return primitives.stream()
        .reduce(VOID, (left, right) -> Coercion.commonForComparison(left, right).orElseThrow());
  }

  private static Integer bucket(BoxedFunction.Row arguments) {
    int buckets = (int) arguments.getLong(3);
    int direction = Values.compare(arguments.get(2), arguments.get(1));
    if (buckets <= 0 || direction == 0) {
      throw FunctionErrors.FUNCTION_FAILED.of(
          "width_bucket needs a positive number of buckets and a range whose ends differ");
    }
    if (arguments.get(0).equals(Double.NaN)
        || direction * Values.compare(arguments.get(0), arguments.get(1)) < 0) {
      return 0;
    }
    if (direction * Values.compare(arguments.get(0), arguments.get(2)) >= 0) {
      return buckets + 1;
    }
    if (arguments.get(1) instanceof BigDecimal from) {
      BigDecimal offset =
          ((BigDecimal) arguments.get(0)).subtract(from).multiply(BigDecimal.valueOf(buckets));
      return offset
              .divide(((BigDecimal) arguments.get(2)).subtract(from), 0, RoundingMode.FLOOR)
              .intValue()
          + 1;
    }
    double from = (Double) arguments.get(1);
    return (int)
        Math.floor(
            buckets * ((Double) arguments.get(0) - from) / ((Double) arguments.get(2) - from) + 1);
  }
}
