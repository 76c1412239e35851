package dev.skep.functions.operator;

import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.INTERVAL_DAY_TIME;
import static dev.skep.core.type.PrimitiveType.INTERVAL_YEAR_MONTH;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;

import dev.skep.core.type.Type;
import dev.skep.core.vector.Vector;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.RowFunction;
import dev.skep.functions.number.Integers;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.List;

/** Sums and differences of dates, timestamps and intervals. */
final class TimeArithmetic {
  private TimeArithmetic() {}

  static boolean applies(Call call) {
    return call.types().stream().anyMatch(type -> type.isDateTime() || type.isInterval());
  }

  static BoundScalar add(Call call) {
    return call.type(1).isDateTime() ? shift(call, 1, 1) : shift(call, 0, 1);
  }

  static BoundScalar subtract(Call call) {
    if (!isLocal(call.type(0)) || !isLocal(call.type(1))) {
      return shift(call, 0, -1);
    }
    return call.takingAll(TIMESTAMP).returning(INTERVAL_DAY_TIME).perRow(addSeconds(0, -1));
  }

  /** A day-time interval, or the time since 1970 of a timestamp. */
  static Duration duration(Vector vector, int row) {
    return Duration.ofSeconds(vector.getSeconds(row), vector.getNanos(row));
  }

  /**
   * Moves the operand at the position {@code base} by the other, which is an interval or a number
   * of days.
   */
  private static BoundScalar shift(Call call, int base, int sign) {
    Type start = call.type(base);
    Type step = call.type(1 - base);
    if (step == INTERVAL_DAY_TIME && (start.equals(step) || isLocal(start))) {
      Type type = start == DATE ? TIMESTAMP : start;
      return call.taking(base == 0 ? List.of(type, step) : List.of(step, type))
          .returning(type)
          .perRow(addSeconds(base, sign));
    }
    if (step == INTERVAL_YEAR_MONTH && (start.equals(step) || isLocal(start))) {
      return call.takingAsGiven()
          .returning(start)
          .boxed(arguments -> addMonths(arguments.get(base), sign * arguments.getLong(1 - base)));
    }
    if (base == 0 && start == DATE && step == INT) {
      return call.takingAsGiven()
          .returning(DATE)
          .perRow(
              (arguments, row, result) ->
                  result.setLong(
                      row,
                      Integers.wrap(
                          arguments.column(base).getLong(row)
                              + sign * arguments.column(1 - base).getLong(row),
                          Integer.SIZE)));
    }
    throw call.noMatch();
  }

  private static RowFunction addSeconds(int base, int sign) {
    return (arguments, row, result) -> {
      Duration step = duration(arguments.column(1 - base), row);
      Duration sum = duration(arguments.column(base), row).plus(sign < 0 ? step.negated() : step);
      result.setTime(row, sum.toSeconds(), sum.toNanosPart());
    };
  }

  private static Object addMonths(Object start, long months) {
    return switch (start) {
      case LocalDate date -> date.plusMonths(months);
      case LocalDateTime timestamp -> timestamp.plusMonths(months);
      default -> Period.ofMonths((int) (((Period) start).toTotalMonths() + months));
    };
  }

  private static boolean isLocal(Type type) {
    return type == DATE || type == TIMESTAMP;
  }
}
