package dev.skep.functions.datetime;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;
import static dev.skep.core.type.PrimitiveType.VOID;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static dev.skep.functions.declare.TypeGroup.DATE_TIME;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import dev.skep.core.text.Utf8Text;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.FunctionErrors;
import dev.skep.functions.declare.BoxedFunction;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Prepared;
import dev.skep.functions.declare.Results;
import dev.skep.functions.declare.RowFunction;
import dev.skep.functions.declare.Scalar;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.function.Supplier;

/** Functions that print and parse times by a pattern, in the session's time zone. */
final class DateFormatFunctions {
  private DateFormatFunctions() {}

  @Scalar(
      name = "date_format",
      doc =
          "date_format(t, pattern): the date or timestamp as text, by a constant Java pattern. NULL if the pattern is invalid.")
  @Example(
      sql = "date_format('2024-07-15 18:05:30', 'EEE d MMM yyyy, HH:mm')",
      result = "Mon 15 Jul 2024, 18:05")
  static BoundScalar dateFormat(Call call) {
    call.requireCount(2).requireTyped(0, TEXT, DATE_TIME).requireTyped(1, TEXT);
    if (!call.isConstant(1)) {
      throw call.wrongArguments("takes only a constant pattern");
    }
    ZoneId zone = call.context().timeZone();
    return call.taking(TIMESTAMP, STRING)
        .returning(STRING)
        .perThread(
            withPattern(
                call,
                (pattern, arguments) ->
                    pattern.format(((LocalDateTime) arguments.get(0)).atZone(zone))));
  }

  @Scalar(
      name = "from_unixtime",
      doc =
          "from_unixtime(seconds[, pattern]): the time so many seconds after 1970 began in UTC, as text by a Java pattern, by default 'yyyy-MM-dd HH:mm:ss'.")
  @Example(sql = "from_unixtime(1721066730, 'yyyyMMdd')", result = "20240715")
  static BoundScalar fromUnixTime(Call call) {
    if (call.requireCount(1, 2).type(0) != INT && call.type(0) != BIGINT) {
      throw call.wrongType(0, "int or bigint");
    }
    call.requireTyped(1, TEXT);
    ZoneId zone = call.context().timeZone();
    return call.taking(BIGINT, STRING)
        .returning(STRING)
        .perThread(
            withPattern(
                call,
                (pattern, arguments) -> {
                  Bytes text = pattern.format(atZone(arguments.getLong(0), zone));
                  if (text == null) {
                    throw FUNCTION_FAILED.of("'" + pattern + "' is no pattern for from_unixtime");
                  }
                  return text;
                }));
  }

  private static ZonedDateTime atZone(long seconds, ZoneId zone) {
    try {
      return Instant.ofEpochSecond(seconds).atZone(zone);
    } catch (DateTimeException e) {
      throw FUNCTION_FAILED.of("from_unixtime has no date for " + seconds + " seconds").causedBy(e);
    }
  }

  @Scalar(
      name = "unix_timestamp",
      doc =
          "unix_timestamp([t[, pattern]]): as to_unix_timestamp. Without arguments, the second at which the statement started.")
  @Example(sql = "unix_timestamp('20240715', 'yyyyMMdd')", result = "1721001600")
  static BoundScalar unixTimestamp(Call call) {
    return call.size() == 0
        ? call.takingAsGiven()
            .returning(BIGINT)
            .constant(call.context().startTime().getEpochSecond())
        : toUnixTimestamp(call);
  }

  @Scalar(
      name = "to_unix_timestamp",
      doc =
          "to_unix_timestamp(t[, pattern]): the seconds since 1970 began in UTC. A string is read by a Java pattern, by default 'yyyy-MM-dd HH:mm:ss', and gives NULL if it does not fit.")
  @Example(sql = "to_unix_timestamp('2024-07-15 18:05:30')", result = "1721066730")
  static BoundScalar toUnixTimestamp(Call call) {
    call.requireCount(1, Call.MANY).requireAll(PRIMITIVE).requireTyped(0, TEXT, DATE_TIME);
    if (call.type(0).isText()) {
      call.requireTyped(1, TEXT);
      return call.takingAll(STRING)
          .returning(BIGINT)
          .perThread(
              withPattern(call, (pattern, arguments) -> pattern.parse(arguments.getBytes(0))));
    }
    ZoneId zone = call.context().timeZone();
    // The pattern plays no part here, even if it is NULL.
    return call.takingAsGiven()
        .returning(BIGINT)
        .calledOnNull()
        .boxed(
            arguments ->
                switch (arguments.find(0)) {
                  case LocalDate date -> date.atStartOfDay(zone).toEpochSecond();
                  case LocalDateTime time -> time.atZone(zone).toEpochSecond();
                  case Instant instant -> instant.getEpochSecond();
                  case null, default -> null;
                });
  }

  private static Supplier<RowFunction> withPattern(Call call, Prepared.Code<DatePattern> code) {
    FunctionContext context = call.context();
    if (call.size() > 1) {
      return Prepared.from(call, 1, pattern -> DatePattern.compile(pattern, context), code);
    }
    return () -> {
      DatePattern pattern = DatePattern.standard(context);
      return (arguments, row, result) ->
          Results.set(result, row, code.evaluate(pattern, new BoxedFunction.Row(arguments, row)));
    };
  }

  @Scalar(
      name = "cast_format",
      doc =
          "CAST(x AS type FORMAT pattern): prints a date or timestamp, or reads one, by a pattern of SQL:2016. Text that does not fit gives NULL.")
  @Example(
      sql = "CAST(DATE '2024-07-15' AS STRING FORMAT 'FMMonth DD, YYYY')",
      result = "July 15, 2024")
  @Example(
      sql = "CAST('15.7.2024 6:05 PM' AS TIMESTAMP FORMAT 'DD.MM.YYYY HH:MI AM')",
      result = "2024-07-15 18:05:00")
  static BoundScalar castFormat(Call call) {
    // The second argument is a NULL of the type to cast to.
    Type source = call.requireCount(3).type(0);
    Type target = call.type(1);
    SqlPattern pattern = SqlPattern.compile(String.valueOf(call.require(2, TEXT).constant(2)));
    if (target.isText() && (source == DATE || source == TIMESTAMP || source == VOID)) {
      SqlPatternPrinter printer = new SqlPatternPrinter(pattern);
      return call.taking(TIMESTAMP, target, STRING)
          .returning(target)
          .calledOnNull()
          .boxed(
              arguments ->
                  arguments.find(0) instanceof LocalDateTime time
                      ? Utf8Text.fitted(Bytes.of(printer.print(time)), target)
                      : null);
    }
    if (TEXT.contains(source) && (target == DATE || target == TIMESTAMP)) {
      SqlPatternParser parser =
          new SqlPatternParser(
              pattern, LocalDate.ofInstant(call.context().startTime(), call.context().timeZone()));
      return call.taking(STRING, target, STRING)
          .returning(target)
          .calledOnNull()
          .boxed(
              arguments -> {
                LocalDateTime time =
                    arguments.find(0) instanceof Bytes text ? parser.parse(text.toString()) : null;
                return time != null && target == DATE ? time.toLocalDate() : time;
              });
    }
    throw FunctionErrors.INVALID_CAST.of(
        "FORMAT casts between strings and dates or timestamps, not from "
            + source
            + " to "
            + target);
  }
}
