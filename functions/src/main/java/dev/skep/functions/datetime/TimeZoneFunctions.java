package dev.skep.functions.datetime;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP_LOCAL_TZ;
import static dev.skep.functions.declare.TypeGroup.DATE_TIME;
import static dev.skep.functions.declare.TypeGroup.NUMERIC;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;
import static dev.skep.functions.declare.TypeGroup.TEXT;
import static java.time.ZoneOffset.UTC;

import dev.skep.core.Notices;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Prepared;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.TypeGroup;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.BiFunction;

/** Functions that tell the time, or the same time by another clock or calendar. */
final class TimeZoneFunctions {
  private TimeZoneFunctions() {}

  @Scalar(
      name = "current_date",
      doc = "current_date: the date in the session's time zone when the statement started.")
  @Example(sql = "current_date = to_date(current_timestamp)", result = "true")
  static BoundScalar currentDate(Call call) {
    return call.requireCount(0)
        .takingAsGiven()
        .returning(DATE)
        .constant(now(call.context()).toLocalDate());
  }

  @Scalar(
      name = "current_timestamp",
      doc =
          "current_timestamp: the time in the session's time zone when the statement started, to the millisecond.")
  @Example(sql = "current_timestamp > TIMESTAMP '2020-01-01 00:00:00'", result = "true")
  static BoundScalar currentTimestamp(Call call) {
    return call.requireCount(0).takingAsGiven().returning(TIMESTAMP).constant(now(call.context()));
  }

  private static LocalDateTime now(FunctionContext context) {
    return LocalDateTime.ofInstant(
        context.startTime().truncatedTo(ChronoUnit.MILLIS), context.timeZone());
  }

  @Scalar(
      name = "from_utc_timestamp",
      doc =
          "from_utc_timestamp(t, zone): what the zone's clocks show when UTC is t. An integer counts milliseconds since 1970. An unknown zone is taken for UTC.")
  @Example(
      sql = "from_utc_timestamp('2024-07-15 12:00:00', 'Asia/Shanghai')",
      result = "2024-07-15 20:00:00")
  static BoundScalar fromUtcTimestamp(Call call) {
    return shift(call, (time, zone) -> LocalDateTime.ofInstant(time.toInstant(UTC), zone));
  }

  @Scalar(
      name = "to_utc_timestamp",
      doc =
          "to_utc_timestamp(t, zone): UTC when the zone's clocks show t. An integer counts milliseconds since 1970. An unknown zone is taken for UTC.")
  @Example(sql = "to_utc_timestamp('2024-07-15 12:00:00', 'GMT-5')", result = "2024-07-15 17:00:00")
  static BoundScalar toUtcTimestamp(Call call) {
    return shift(call, (time, zone) -> LocalDateTime.ofInstant(time.atZone(zone).toInstant(), UTC));
  }

  private static BoundScalar shift(
      Call call, BiFunction<LocalDateTime, ZoneId, LocalDateTime> shift) {
    Type type =
        call.requireCount(2)
            .require(0, TEXT, DATE_TIME, NUMERIC, TypeGroup.BOOLEAN)
            .require(1, PRIMITIVE)
            .type(0);
    boolean millis = type.isIntegral() || type == BOOLEAN;
    Notices notices = call.context().notices();
    return call.taking(millis ? BIGINT : TIMESTAMP, STRING)
        .returning(TIMESTAMP)
        .perThread(
            Prepared.from(
                call,
                1,
                name -> zoneNamed(name.toString(), notices),
                (zone, arguments) ->
                    shift.apply(
                        millis
                            ? LocalDateTime.ofInstant(
                                Instant.ofEpochMilli(arguments.getLong(0)), UTC)
                            : (LocalDateTime) arguments.get(0),
                        zone)));
  }

  private static ZoneId zoneNamed(String name, Notices notices) {
    // TimeZone would print a warning for a short name such as PST.
    ZoneId zone =
        ZoneId.SHORT_IDS.containsKey(name)
            ? ZoneId.of(name, ZoneId.SHORT_IDS)
            : TimeZone.getTimeZone(name).toZoneId();
    if (zone.getId().equals("GMT") && !name.equals("GMT")) {
      notices.notice(
          "An unknown time zone is taken for UTC, as in Hive. Zones are written like 'Asia/Shanghai' or 'GMT+8'.");
    }
    return zone;
  }

  @Scalar(
      name = "to_epoch_milli",
      doc =
          "to_epoch_milli(t): the milliseconds since 1970. A timestamp without a zone is taken to be in UTC.")
  @Example(sql = "to_epoch_milli(TIMESTAMP '1970-01-01 00:00:01.5')", result = "1500")
  static BoundScalar toEpochMilli(Call call) {
    if (call.requireCount(1).type(0) != TIMESTAMP && call.type(0) != TIMESTAMP_LOCAL_TZ) {
      throw call.wrongType(0, "a timestamp");
    }
    return call.takingAsGiven()
        .returning(BIGINT)
        .perRow(
            (arguments, row, result) ->
                result.setLong(
                    row,
                    Instant.ofEpochSecond(
                            arguments.column(0).getSeconds(row), arguments.column(0).getNanos(row))
                        .toEpochMilli()));
  }

  @Scalar(
      name = "datetime_legacy_hybrid_calendar",
      doc =
          "datetime_legacy_hybrid_calendar(d): a date or timestamp as the Julian calendar names it, if it is before October 1582. It restores what an old writer of the file meant.")
  @Example(sql = "datetime_legacy_hybrid_calendar(DATE '1000-01-06')", result = "1000-01-01")
  static BoundScalar legacyHybridCalendar(Call call) {
    Type type = call.requireCount(1).type(0);
    if (type != DATE && type != TIMESTAMP) {
      throw call.wrongType(0, "a date or timestamp");
    }
    return call.taking(TIMESTAMP)
        .returning(type)
        .boxed(
            arguments -> {
              LocalDateTime time = (LocalDateTime) arguments.get(0);
              Calendar hybrid = new GregorianCalendar(TimeZone.getTimeZone(UTC), Locale.US);
              hybrid.setTimeInMillis(time.toInstant(UTC).toEpochMilli());
              // Adding the days carries a Julian 29 February that the Gregorian year lacks into
              // March.
              LocalDate date =
                  LocalDate.of(hybrid.get(Calendar.YEAR), hybrid.get(Calendar.MONTH) + 1, 1)
                      .plusDays(hybrid.get(Calendar.DAY_OF_MONTH) - 1L);
              return type == DATE ? date : date.atTime(time.toLocalTime());
            });
  }
}
