package dev.skep.functions.datetime;

import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP_LOCAL_TZ;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static dev.skep.functions.declare.TypeGroup.DATE_TIME;
import static dev.skep.functions.declare.TypeGroup.TEXT;
import static java.time.ZoneOffset.UTC;

import dev.skep.core.text.TextBuffer;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.From;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.TypeGroup;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.SimpleDateFormat;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAdjusters;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Functions that move a date or measure between two. A string is read as CAST reads it. */
final class DateArithmeticFunctions {
  private static final int SECONDS_PER_DAY = 86_400;
  private static final int DAYS_PER_MONTH = 31;
  private static final int MONTH_PLACES = 8;
  private static final String DEFAULT_PATTERN = "yyyy-MM-dd";

  private DateArithmeticFunctions() {}

  @Scalar(
      name = "to_date",
      doc = "to_date(t): the date of a timestamp, or of a string that starts with one.")
  @Example(sql = "to_date('2024-07-15 18:05:30')", result = "2024-07-15")
  static BoundScalar toDate(Call call) {
    call.requireCount(1).require(0, TEXT, DATE_TIME);
    return call.taking(DATE)
        .returning(DATE)
        .perRow((arguments, row, result) -> result.setLong(row, arguments.column(0).getLong(row)));
  }

  @Scalar(name = "date_add", doc = "date_add(d, days): the date so many days later.")
  @Example(sql = "date_add('2024-02-25', 5)", result = "2024-03-01")
  static BoundScalar dateAdd(Call call) {
    return addDays(call, true);
  }

  @Scalar(name = "date_sub", doc = "date_sub(d, days): the date so many days earlier.")
  @Example(sql = "date_sub('2024-03-01', 1)", result = "2024-02-29")
  static BoundScalar dateSub(Call call) {
    return addDays(call, false);
  }

  /** Hive counts days in an int, so sums of them wrap. */
  private static int intAt(Batch arguments, int column, int row) {
    return (int) arguments.column(column).getLong(row);
  }

  private static BoundScalar addDays(Call call, boolean forwards) {
    call.requireCount(2).requireTyped(0, TEXT, DATE_TIME);
    if (call.type(0) == TIMESTAMP_LOCAL_TZ) {
      throw call.wrongType(0, "a string, date or timestamp");
    }
    call.requireInt(1).refuseUntypedNull(1);
    return call.taking(DATE, INT)
        .returning(DATE)
        .perRow(
            (arguments, row, result) ->
                result.setLong(
                    row,
                    intAt(arguments, 0, row)
                        + (forwards ? intAt(arguments, 1, row) : -intAt(arguments, 1, row))));
  }

  @Scalar(
      name = "datediff",
      doc = "datediff(end, start): the days from one date to another. Times of day play no part.")
  @Example(sql = "datediff('2024-03-01', '2024-02-01')", result = "29")
  static BoundScalar dateDiff(Call call) {
    call.requireCount(2).requireTyped(0, TEXT, DATE_TIME).requireTyped(1, TEXT, DATE_TIME);
    return call.taking(DATE, DATE)
        .returning(INT)
        .perRow(
            (arguments, row, result) ->
                result.setLong(row, intAt(arguments, 0, row) - intAt(arguments, 1, row)));
  }

  @Scalar(
      name = "add_months",
      doc =
          "add_months(d, months[, pattern]): the date so many months later, as a string in a pattern of Java's SimpleDateFormat. The last day of a month stays the last.")
  @Example(sql = "add_months('2024-02-29', 1)", result = "2024-03-31")
  static BoundScalar addMonths(Call call) {
    call.requireCount(2, 3).require(0, TEXT, DATE_TIME).requireInt(1).requireTyped(2, TEXT);
    String pattern =
        call.size() == 3 && call.isConstant(2) && call.constant(2) instanceof Bytes given
            ? given.toString()
            : DEFAULT_PATTERN;
    return call.taking(TIMESTAMP, INT, STRING)
        .returning(STRING)
        .calledOnNull()
        .perThread(
            () -> {
              SimpleDateFormat format = prolepticFormat(pattern);
              return (arguments, row, result) -> {
                if (arguments.column(0).get(row) instanceof LocalDateTime time
                    && !arguments.column(1).isNull(row)) {
                  LocalDateTime moved = time.plusMonths(arguments.column(1).getLong(row));
                  moved = isLastDay(time) ? moved.with(TemporalAdjusters.lastDayOfMonth()) : moved;
                  result.setBytes(
                      row, Bytes.of(format.format(moved.toInstant(UTC).toEpochMilli())));
                } else {
                  result.setNull(row);
                }
              };
            });
  }

  @SuppressWarnings(
      "JavaUtilDate") // The old calendar has no other way to leave out the Julian years.
  private static SimpleDateFormat prolepticFormat(String pattern) {
    GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(UTC), Locale.US);
    calendar.setGregorianChange(new Date(Long.MIN_VALUE));
    try {
      SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.US);
      format.setCalendar(calendar);
      return format;
    } catch (IllegalArgumentException e) {
      throw FUNCTION_FAILED.of("add_months has a bad pattern: " + e.getMessage()).causedBy(e);
    }
  }

  @Scalar(
      name = "months_between",
      doc =
          "months_between(end, start[, round]): the months from one time to another. It is whole for the same day of the month, or two last days. Otherwise a month has 31 days, and the result has 8 places unless round is false.")
  @Example(sql = "months_between('2024-07-15', '2024-04-30')", result = "2.51612903")
  static BoundScalar monthsBetween(Call call) {
    call.requireCount(2, 3)
        .require(2, TypeGroup.BOOLEAN)
        .requireTyped(0, TEXT, DATE_TIME)
        .requireTyped(1, TEXT, DATE_TIME);
    boolean round =
        call.size() == 2
            || !call.isConstant(2)
            || (call.constant(2) instanceof Boolean given && given);
    return call.taking(TIMESTAMP, TIMESTAMP, BOOLEAN)
        .returning(DOUBLE)
        .calledOnNull()
        .boxed(
            arguments -> {
              if (!(arguments.find(0) instanceof LocalDateTime end
                  && arguments.find(1) instanceof LocalDateTime start)) {
                return null;
              }
              double months =
                  (double)
                      (end.getLong(ChronoField.PROLEPTIC_MONTH)
                          - start.getLong(ChronoField.PROLEPTIC_MONTH));
              if (end.getDayOfMonth() == start.getDayOfMonth()
                  || (isLastDay(end) && isLastDay(start))) {
                return months;
              }
              months +=
                  (secondOfMonth(end) - secondOfMonth(start))
                      / (double) (DAYS_PER_MONTH * SECONDS_PER_DAY);
              return round
                  ? BigDecimal.valueOf(months)
                      .setScale(MONTH_PLACES, RoundingMode.HALF_UP)
                      .doubleValue()
                  : months;
            });
  }

  private static boolean isLastDay(LocalDateTime time) {
    return time.getDayOfMonth() == time.toLocalDate().lengthOfMonth();
  }

  private static int secondOfMonth(LocalDateTime time) {
    return time.getDayOfMonth() * SECONDS_PER_DAY + time.toLocalTime().toSecondOfDay();
  }

  @Scalar(name = "last_day", doc = "last_day(d): the last day of the date's month, as a string.")
  @Example(sql = "last_day('2024-02-10')", result = "2024-02-29")
  static Bytes lastDay(@From({TEXT, DATE_TIME}) LocalDate date) {
    return text(date.with(TemporalAdjusters.lastDayOfMonth()));
  }

  @Scalar(
      name = "next_day",
      doc =
          "next_day(d, weekday): the first later date that is that day of the week, as a string. The day is named in English, in full or by its first two or three letters.")
  @Example(sql = "next_day('2024-07-15', 'fri')", result = "2024-07-19")
  static @Nullable Bytes nextDay(
      @From({TEXT, DATE_TIME}) LocalDate date, @From(TEXT) String weekday) {
    for (DayOfWeek day : DayOfWeek.values()) {
      int letters =
          weekday.length() == 2 || weekday.length() == 3 ? weekday.length() : day.name().length();
      if (weekday.equalsIgnoreCase(day.name().substring(0, letters))) {
        return text(date.with(TemporalAdjusters.next(day)));
      }
    }
    return null;
  }

  static Bytes text(LocalDate date) {
    return new TextBuffer().appendDate(date.toEpochDay()).toBytes();
  }
}
