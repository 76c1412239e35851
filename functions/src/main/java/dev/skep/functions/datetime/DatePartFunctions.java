package dev.skep.functions.datetime;

import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.INTERVAL_DAY_TIME;
import static dev.skep.core.type.PrimitiveType.INTERVAL_YEAR_MONTH;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;
import static dev.skep.functions.declare.TypeGroup.DATE_TIME;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import java.time.Duration;
import java.time.LocalDate;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/** Functions that give one field of a date, a timestamp or an interval. */
final class DatePartFunctions {
  private static final int SECONDS_PER_DAY = 86_400;

  private DatePartFunctions() {}

  @Scalar(name = "year", doc = "year(d): the year of a date, or the whole years of an interval.")
  @Example(sql = "year('2024-07-15')", result = "2024")
  static BoundScalar year(Call call) {
    return call.requireCount(1).type(0) == INTERVAL_YEAR_MONTH
        ? ofMonths(call, months -> months / 12)
        : ofDate(call, date -> date.get(ChronoField.YEAR_OF_ERA));
  }

  @Scalar(name = "quarter", doc = "quarter(d): the quarter of the year, from 1 to 4.")
  @Example(sql = "quarter('2024-07-15')", result = "3")
  static BoundScalar quarter(Call call) {
    return ofDate(call, date -> (date.getMonthValue() + 2) / 3);
  }

  @Scalar(
      name = "month",
      doc =
          "month(d): the month of a date, from 1 to 12, or the months of an interval beyond its years.")
  @Example(sql = "month('2024-07-15')", result = "7")
  static BoundScalar month(Call call) {
    return call.requireCount(1).type(0) == INTERVAL_YEAR_MONTH
        ? ofMonths(call, months -> months % 12)
        : ofDate(call, LocalDate::getMonthValue);
  }

  @Scalar(
      name = "day",
      aliases = "dayofmonth",
      doc = "day(d): the day of the month, or the whole days of an interval.")
  @Example(sql = "day('2024-07-15')", result = "15")
  static BoundScalar day(Call call) {
    return call.requireCount(1).type(0) == INTERVAL_DAY_TIME
        ? ofDuration(call, SECONDS_PER_DAY, Integer.MAX_VALUE)
        : ofDate(call, LocalDate::getDayOfMonth);
  }

  @Scalar(
      name = "dayofweek",
      doc = "dayofweek(d): the day of the week, from 1 for Sunday to 7 for Saturday.")
  @Example(sql = "dayofweek('2024-07-15')", result = "2")
  static BoundScalar dayOfWeek(Call call) {
    return ofDateOrNumber(call, date -> date.getDayOfWeek().getValue() % 7 + 1);
  }

  @Scalar(
      name = "weekofyear",
      doc =
          "weekofyear(d): the number of the ISO week, which starts on Monday. Week 1 holds 4 January.")
  @Example(sql = "weekofyear('2024-12-30')", result = "1")
  static BoundScalar weekOfYear(Call call) {
    return ofDateOrNumber(call, date -> date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
  }

  @Scalar(
      name = "hour",
      doc = "hour(t): the hour of a timestamp, or the hours of an interval beyond its days.")
  @Example(sql = "hour('2024-07-15 18:05:30')", result = "18")
  static BoundScalar hour(Call call) {
    return ofTime(call, 3600, 24);
  }

  @Scalar(
      name = "minute",
      doc = "minute(t): the minute of a timestamp, or the minutes of an interval beyond its hours.")
  @Example(sql = "minute('2024-07-15 18:05:30')", result = "5")
  static BoundScalar minute(Call call) {
    return ofTime(call, 60, 60);
  }

  @Scalar(
      name = "second",
      doc =
          "second(t): the second of a timestamp, or the whole seconds of an interval beyond its minutes.")
  @Example(sql = "second('2024-07-15 18:05:30')", result = "30")
  static BoundScalar second(Call call) {
    return ofTime(call, 1, 60);
  }

  private static BoundScalar ofDate(Call call, ToIntFunction<LocalDate> field) {
    call.requireCount(1).require(0, TEXT, DATE_TIME);
    return call.taking(DATE)
        .returning(INT)
        .perRow(
            (arguments, row, result) ->
                result.setLong(
                    row, field.applyAsInt(LocalDate.ofEpochDay(arguments.column(0).getLong(row)))));
  }

  /** Hive reads a number as a string here, and none spells a date. */
  private static BoundScalar ofDateOrNumber(Call call, ToIntFunction<LocalDate> field) {
    return call.requireCount(1).type(0).isNumeric()
        ? call.takingAsGiven().returning(INT).constant(null)
        : ofDate(call, field);
  }

  private static BoundScalar ofTime(Call call, int secondsPerUnit, int units) {
    if (call.requireCount(1).type(0) == INTERVAL_DAY_TIME) {
      return ofDuration(call, secondsPerUnit, units);
    }
    return call.require(0, TEXT, DATE_TIME)
        .taking(TIMESTAMP)
        .returning(INT)
        .perRow(
            (arguments, row, result) ->
                result.setLong(
                    row,
                    Math.floorMod(arguments.column(0).getSeconds(row), SECONDS_PER_DAY)
                        / secondsPerUnit
                        % units));
  }

  private static BoundScalar ofMonths(Call call, IntUnaryOperator field) {
    return call.takingAsGiven()
        .returning(INT)
        .boxed(arguments -> field.applyAsInt((int) arguments.getLong(0)));
  }

  private static BoundScalar ofDuration(Call call, int secondsPerUnit, int units) {
    return call.takingAsGiven()
        .returning(INT)
        .boxed(
            arguments ->
                (int)
                    (((Duration) arguments.get(0)).dividedBy(Duration.ofSeconds(secondsPerUnit))
                        % units));
  }
}
