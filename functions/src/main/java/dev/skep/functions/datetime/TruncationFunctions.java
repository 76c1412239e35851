package dev.skep.functions.datetime;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP_LOCAL_TZ;
import static dev.skep.core.type.PrimitiveType.VOID;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static dev.skep.functions.declare.TypeGroup.DATE_TIME;
import static dev.skep.functions.declare.TypeGroup.INTEGRAL;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;
import static java.time.ZoneOffset.UTC;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.From;
import dev.skep.functions.declare.Overload;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.string.StringBytes;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.function.UnaryOperator;

/** Functions that round a time down. One of them, {@code trunc}, also serves numbers. */
final class TruncationFunctions {
  /** Beyond this many places on either side of the point, no number has a digit. */
  private static final int MOST_PLACES = 1100;

  private TruncationFunctions() {}

  @Scalar(
      name = "trunc",
      doc =
          "trunc(d, unit): the first day of the date's 'MM', 'Q' or 'YYYY', as a string; 'MON', 'MONTH', 'QUARTER', 'YY' and 'YEAR' serve too. trunc(x[, places]): a number without the digits after so many places.")
  @Example(sql = "trunc('2024-08-15', 'Q')", result = "2024-07-01")
  @Example(sql = "trunc(1234.567, 1)", result = "1234.5")
  static BoundScalar trunc(Call call) {
    if (call.requireCount(1, 2).requireAll(PRIMITIVE).types().stream().allMatch(Type::isNumeric)) {
      return truncateNumber(call);
    }
    Type type = call.type(0);
    if (call.size() == 1
        || !call.type(1).isText()
        || !(type.isText() || type == DATE || type == TIMESTAMP)) {
      throw call.noMatch();
    }
    Type unitType = call.type(1);
    return call.taking(DATE, unitType)
        .returning(STRING)
        .boxed(
            arguments -> {
              LocalDate date = (LocalDate) arguments.get(0);
              return switch (StringBytes.padded(arguments.getBytes(1), unitType).toString()) {
                case "MM", "MON", "MONTH" -> DateArithmeticFunctions.text(date.withDayOfMonth(1));
                case "Q", "QUARTER" ->
                    DateArithmeticFunctions.text(date.with(IsoFields.DAY_OF_QUARTER, 1));
                case "YY", "YYYY", "YEAR" -> DateArithmeticFunctions.text(date.withDayOfYear(1));
                default -> null;
              };
            });
  }

  private static BoundScalar truncateNumber(Call call) {
    Type type =
        call.size() == 1 || call.isConstant(1)
            ? truncatedType(call)
            : call.require(1, INTEGRAL).type(0);
    return call.taking(call.type(0), BIGINT)
        .returning(type)
        .calledOnNull()
        .boxed(
            arguments -> {
              Number number = (Number) arguments.find(0);
              if (number == null || !Double.isFinite(number.doubleValue())) {
                return number;
              }
              // Hive takes NULL places for none.
              long places =
                  arguments.size() == 2 && arguments.find(1) instanceof Long given ? given : 0;
              // A double is cut by its exact binary value, so that 1.15 becomes 1.14, as in Hive.
              BigDecimal exact =
                  number instanceof BigDecimal decimal
                      ? decimal
                      : type.isIntegral()
                          ? BigDecimal.valueOf(number.longValue())
                          : new BigDecimal(number.doubleValue());
              BigDecimal cut =
                  exact.setScale(Math.clamp(places, -MOST_PLACES, MOST_PLACES), RoundingMode.DOWN);
              return switch (type.kind()) {
                case TINYINT -> cut.byteValue();
                case SMALLINT -> cut.shortValue();
                case INT -> cut.intValue();
                case BIGINT -> cut.longValue();
                case FLOAT -> cut.floatValue();
                case DOUBLE -> cut.doubleValue();
                default -> ((DecimalType) type).fit(cut);
              };
            });
  }

  private static Type truncatedType(Call call) {
    long places = 0;
    if (call.size() == 2) {
      if (!(call.constant(1) instanceof Number given)
          || call.type(1).isFloatingPoint()
          || given.doubleValue() != (double) given.longValue()) {
        throw call.wrongArguments("takes a whole number of places");
      }
      places = Math.max(given.longValue(), 0);
    }
    if (!(call.type(0) instanceof DecimalType decimal)) {
      return call.type(0);
    }
    if (places > DecimalType.MAX_PRECISION - decimal.integerDigits()) {
      throw call.wrongArguments(
          "would give a decimal of more than " + DecimalType.MAX_PRECISION + " digits");
    }
    return new DecimalType(Math.max(decimal.integerDigits() + (int) places, 1), (int) places);
  }

  @Scalar(name = "floor_year", doc = "FLOOR(t TO YEAR): the start of the timestamp's year.")
  @Example(sql = "floor_year(TIMESTAMP '2024-08-15 18:05:30')", result = "2024-01-01 00:00:00")
  static BoundScalar floorYear(Call call) {
    return floorToDate(call, date -> date.withDayOfYear(1));
  }

  @Scalar(
      name = "floor_quarter",
      doc = "FLOOR(t TO QUARTER): the start of the timestamp's quarter.")
  @Example(sql = "floor_quarter(TIMESTAMP '2024-08-15 18:05:30')", result = "2024-07-01 00:00:00")
  static BoundScalar floorQuarter(Call call) {
    return floorToDate(call, date -> date.with(IsoFields.DAY_OF_QUARTER, 1));
  }

  @Scalar(name = "floor_month", doc = "FLOOR(t TO MONTH): the start of the timestamp's month.")
  @Example(sql = "floor_month(TIMESTAMP '2024-08-15 18:05:30')", result = "2024-08-01 00:00:00")
  static BoundScalar floorMonth(Call call) {
    return floorToDate(call, date -> date.withDayOfMonth(1));
  }

  @Scalar(
      name = "floor_week",
      doc = "FLOOR(t TO WEEK): the start of the Monday of the timestamp's week.")
  @Example(sql = "floor_week(TIMESTAMP '2024-08-15 18:05:30')", result = "2024-08-12 00:00:00")
  static BoundScalar floorWeek(Call call) {
    return floorToDate(call, date -> date.with(DayOfWeek.MONDAY));
  }

  @Scalar(name = "floor_day", doc = "FLOOR(t TO DAY): the start of the timestamp's day.")
  @Example(sql = "floor_day(TIMESTAMP '2024-08-15 18:05:30')", result = "2024-08-15 00:00:00")
  static BoundScalar floorDay(Call call) {
    return floor(call, time -> time.truncatedTo(ChronoUnit.DAYS));
  }

  @Scalar(name = "floor_hour", doc = "FLOOR(t TO HOUR): the start of the timestamp's hour.")
  @Example(sql = "floor_hour(TIMESTAMP '2024-08-15 18:05:30')", result = "2024-08-15 18:00:00")
  static BoundScalar floorHour(Call call) {
    return floor(call, time -> time.truncatedTo(ChronoUnit.HOURS));
  }

  @Scalar(name = "floor_minute", doc = "FLOOR(t TO MINUTE): the start of the timestamp's minute.")
  @Example(sql = "floor_minute(TIMESTAMP '2024-08-15 18:05:30')", result = "2024-08-15 18:05:00")
  static BoundScalar floorMinute(Call call) {
    return floor(call, time -> time.truncatedTo(ChronoUnit.MINUTES));
  }

  @Scalar(
      name = "floor_second",
      doc = "FLOOR(t TO SECOND): the timestamp without its fraction of a second.")
  @Example(sql = "floor_second(TIMESTAMP '2024-08-15 18:05:30.75')", result = "2024-08-15 18:05:30")
  static BoundScalar floorSecond(Call call) {
    return floor(call, time -> time.truncatedTo(ChronoUnit.SECONDS));
  }

  private static BoundScalar floorToDate(Call call, UnaryOperator<LocalDate> firstDay) {
    return floor(call, time -> firstDay.apply(time.toLocalDate()).atStartOfDay());
  }

  private static BoundScalar floor(Call call, UnaryOperator<LocalDateTime> floor) {
    Type type = call.requireCount(1).type(0);
    if (type == TIMESTAMP_LOCAL_TZ) {
      ZoneId zone = call.context().timeZone();
      return call.takingAsGiven()
          .returning(type)
          .boxed(
              arguments ->
                  floor
                      .apply(LocalDateTime.ofInstant((Instant) arguments.get(0), zone))
                      .atZone(zone)
                      .toInstant());
    }
    if (type != TIMESTAMP && type != VOID) {
      throw call.wrongType(0, "a timestamp");
    }
    return call.taking(TIMESTAMP)
        .returning(TIMESTAMP)
        .boxed(arguments -> floor.apply((LocalDateTime) arguments.get(0)));
  }

  @Scalar(
      name = "tumbling_window",
      doc =
          "tumbling_window(t, interval[, origin]): the start of the window that holds t, where windows of that length follow one another from origin, by default 1970.")
  @Example(
      sql = "tumbling_window(TIMESTAMP '2024-08-15 18:22:30', INTERVAL '15' MINUTE)",
      result = "2024-08-15 18:15:00")
  static LocalDateTime tumblingWindow(
      @From(DATE_TIME) LocalDateTime time, Duration length, @From(DATE_TIME) LocalDateTime origin) {
    if (length.toSeconds() == 0) {
      throw FUNCTION_FAILED.of("The interval of tumbling_window must be at least a second");
    }
    long sinceOrigin = time.toEpochSecond(UTC) - origin.toEpochSecond(UTC);
    return time.minusSeconds(Math.floorMod(sinceOrigin, length.toSeconds()))
        .truncatedTo(ChronoUnit.SECONDS);
  }

  @Overload
  static LocalDateTime tumblingWindow(@From(DATE_TIME) LocalDateTime time, Duration length) {
    return tumblingWindow(time, length, LocalDate.EPOCH.atStartOfDay());
  }
}
