package dev.skep.functions.cast;

import static dev.skep.core.type.PrimitiveType.TIMESTAMP;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP_LOCAL_TZ;
import static java.util.Objects.requireNonNull;

import dev.skep.core.setting.Setting;
import dev.skep.core.text.FloatText;
import dev.skep.core.text.TimeParser;
import dev.skep.core.text.ZonedText;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Vector;
import dev.skep.core.vector.WritableVector;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.number.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Casts to DATE and the timestamps. */
final class ToTime {
  private static final Setting<Boolean> INTEGERS_ARE_SECONDS =
      Setting.ofBoolean("hive.int.timestamp.conversion.in.seconds", false)
          .doc(
              "Casts an integer to TIMESTAMP as seconds since 1970, like other numbers, and not as milliseconds.");

  private static final Pattern TIME_OF_DAY = Pattern.compile("([01]\\d|2[0-3])(:[0-5]\\d){1,2}");
  private static final int SECONDS_PER_DAY = 86_400;
  private static final long MIN_SECOND = LocalDateTime.MIN.toEpochSecond(ZoneOffset.UTC);
  private static final long MAX_SECOND = LocalDateTime.MAX.toEpochSecond(ZoneOffset.UTC);

  private ToTime() {}

  static Conversion toDate(Type from, FunctionContext context) {
    if (from == TIMESTAMP) {
      return (source, row, result) ->
          result.setLong(row, Math.floorDiv(source.getSeconds(row), SECONDS_PER_DAY));
    }
    if (from == TIMESTAMP_LOCAL_TZ) {
      return (source, row, result) ->
          result.set(row, local(source, row, context.timeZone()).toLocalDate());
    }
    TimeParser parser = new TimeParser();
    return (source, row, result) -> {
      Bytes text = source.getBytes(row);
      if (parser.castDate(text.array(), text.offset(), text.end())) {
        result.setLong(row, parser.epochDay());
      } else {
        LocalDateTime today = timeToday(text, context);
        result.set(row, today == null ? null : today.toLocalDate());
      }
    };
  }

  static Conversion toTimestamp(Type from, FunctionContext context) {
    return switch (from.kind()) {
      case DATE ->
          (source, row, result) -> result.setTime(row, source.getLong(row) * SECONDS_PER_DAY, 0);
      case TIMESTAMP_LOCAL_TZ ->
          (source, row, result) -> result.set(row, local(source, row, context.timeZone()));
      case STRING, VARCHAR, CHAR -> textToTimestamp(context);
      case DECIMAL -> (source, row, result) -> setSeconds(Decimals.get(source, row), row, result);
      case FLOAT, DOUBLE ->
          (source, row, result) -> {
            double seconds = source.getDouble(row);
            if (Double.isFinite(seconds)) {
              setSeconds(FloatText.toDecimal(seconds), row, result);
            } else {
              result.setNull(row);
            }
          };
      default -> {
        int scale = context.settings().get(INTEGERS_ARE_SECONDS) ? 0 : 3;
        yield (source, row, result) ->
            setSeconds(BigDecimal.valueOf(source.getLong(row), scale), row, result);
      }
    };
  }

  static Conversion toInstant(ZoneId zone) {
    return (source, row, result) -> {
      ZonedDateTime time =
          switch (requireNonNull(source.get(row))) {
            case LocalDate date -> date.atStartOfDay(zone);
            case LocalDateTime timestamp -> timestamp.atZone(zone);
            case Object text -> ZonedText.parse((Bytes) text, zone);
          };
      result.set(row, time == null ? null : time.toInstant());
    };
  }

  private static Conversion textToTimestamp(FunctionContext context) {
    TimeParser parser = new TimeParser();
    return (source, row, result) -> {
      Bytes text = source.getBytes(row);
      if (parser.castTimestamp(text.array(), text.offset(), text.end())) {
        result.setTime(row, parser.epochSecond(), parser.nanos());
      } else {
        result.set(row, timeToday(text, context));
      }
    };
  }

  /** Hive takes a time of day alone, such as 10:11 or 10:11:12, to be today's. */
  private static @Nullable LocalDateTime timeToday(Bytes text, FunctionContext context) {
    String time = text.toString().trim();
    return TIME_OF_DAY.matcher(time).matches()
        ? LocalDate.ofInstant(context.startTime(), context.timeZone()).atTime(LocalTime.parse(time))
        : null;
  }

  private static void setSeconds(BigDecimal seconds, int row, WritableVector result) {
    BigDecimal cut = seconds.setScale(9, RoundingMode.DOWN);
    BigDecimal whole = cut.setScale(0, RoundingMode.FLOOR);
    if (whole.precision() > DecimalType.MAX_SHORT_PRECISION
        || whole.longValue() < MIN_SECOND
        || whole.longValue() > MAX_SECOND) {
      result.setNull(row);
    } else {
      result.setTime(row, whole.longValue(), cut.subtract(whole).unscaledValue().intValue());
    }
  }

  private static LocalDateTime local(Vector instants, int row, ZoneId zone) {
    return LocalDateTime.ofInstant(
        Instant.ofEpochSecond(instants.getSeconds(row), instants.getNanos(row)), zone);
  }
}
