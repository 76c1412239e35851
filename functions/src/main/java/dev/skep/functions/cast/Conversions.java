package dev.skep.functions.cast;

import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;
import static dev.skep.core.type.PrimitiveType.VOID;

import dev.skep.core.text.IntervalText;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.vector.HeapVector;
import dev.skep.functions.FunctionContext;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the code for a pair of types. */
final class Conversions {
  static final Conversion TO_NULL = (source, row, result) -> result.setNull(row);

  private Conversions() {}

  static boolean exists(Type from, Type to) {
    if (from == VOID || from.equals(to)) {
      return true;
    }
    if (from.isNested() || to.isNested()) {
      List<Type> sources = from.children();
      List<Type> targets = to.children();
      return from.kind() == to.kind()
          && sources.size() == targets.size()
          && IntStream.range(0, sources.size())
              .allMatch(index -> exists(sources.get(index), targets.get(index)));
    }
    return from.isText() ? to != VOID : existsFromOtherThanText(from, to);
  }

  private static boolean existsFromOtherThanText(Type from, Type to) {
    boolean likeNumber = from.isNumeric() || from == BOOLEAN;
    return switch (to.kind()) {
      case STRING, VARCHAR, CHAR -> true;
      case BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE, TIMESTAMP ->
          likeNumber || from.isDateTime();
      case DECIMAL -> likeNumber || from == TIMESTAMP;
      case DATE, TIMESTAMP_LOCAL_TZ -> from.isDateTime();
      case VOID, BINARY, INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME, ARRAY, MAP, STRUCT, UNION -> false;
    };
  }

  /** The code for a pair for which a conversion {@link #exists}. */
  static Conversion create(Type from, Type to, FunctionContext context) {
    if (from == VOID || from.equals(to)) {
      return (source, row, result) -> result.set(row, source.get(row));
    }
    return switch (to.kind()) {
      case VOID -> TO_NULL;
      case BOOLEAN -> ToNumber.toBoolean(from, context.timeZone());
      case TINYINT, SMALLINT, INT, BIGINT -> ToNumber.toInteger(from, to, context.timeZone());
      case FLOAT, DOUBLE -> ToNumber.toFloatingPoint(from, to, context.timeZone());
      case DECIMAL -> ToDecimal.create(from, (DecimalType) to);
      case STRING, VARCHAR, CHAR, BINARY -> ToText.create(from, to, context.timeZone());
      case DATE -> ToTime.toDate(from, context);
      case TIMESTAMP -> ToTime.toTimestamp(from, context);
      case TIMESTAMP_LOCAL_TZ -> ToTime.toInstant(context.timeZone());
      case INTERVAL_YEAR_MONTH ->
          (source, row, result) ->
              result.set(row, IntervalText.parseYearMonth(source.getBytes(row).toString()));
      case INTERVAL_DAY_TIME ->
          (source, row, result) ->
              result.set(row, IntervalText.parseDayTime(source.getBytes(row).toString()));
      case ARRAY, MAP, STRUCT, UNION -> ToNested.create(from, to, context);
    };
  }

  /** The same code over objects, NULL included. */
  static UnaryOperator<@Nullable Object> boxed(Type from, Type to, FunctionContext context) {
    if (from.equals(to)) {
      return value -> value;
    }
    Conversion conversion = create(from, to, context);
    HeapVector source = new HeapVector(from, 1);
    HeapVector result = new HeapVector(to, 1);
    return value -> {
      if (value == null) {
        return null;
      }
      source.set(0, value);
      conversion.convert(source, 0, result);
      return result.get(0);
    };
  }
}
