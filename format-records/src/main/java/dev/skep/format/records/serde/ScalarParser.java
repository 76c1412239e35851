package dev.skep.format.records.serde;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.text.IntervalText;
import dev.skep.core.text.NumberParser;
import dev.skep.core.text.TimeParser;
import dev.skep.core.text.Utf8Text;
import dev.skep.core.text.ZonedText;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Boxing;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/** Reads a value that is not nested from the text that a file holds. One thread uses it. */
public final class ScalarParser {
  private final TimestampFormats formats;
  private final ZoneId zone;
  private final boolean shortBooleans;
  private final NumberParser numbers = new NumberParser();
  private final TimeParser times = new TimeParser();

  /** With {@code shortBooleans}, T, F, 1 and 0 are booleans too. */
  public ScalarParser(TimestampFormats formats, ZoneId zone, boolean shortBooleans) {
    this.formats = formats;
    this.zone = zone;
    this.shortBooleans = shortBooleans;
  }

  /** The bits of an integer type. */
  public static int bits(Kind kind) {
    return switch (kind) {
      case TINYINT -> Byte.SIZE;
      case SMALLINT -> Short.SIZE;
      case INT -> Integer.SIZE;
      default -> Long.SIZE;
    };
  }

  public @Nullable Object parse(Type type, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return parse(type, bytes, 0, bytes.length);
  }

  /** The value, or null where the text is none of this type. */
  public @Nullable Object parse(Type type, byte[] bytes, int start, int end) {
    return switch (type.kind()) {
      case VOID -> null;
      case BOOLEAN ->
          numbers.parseBoolean(bytes, start, end, shortBooleans) ? numbers.longValue() != 0 : null;
      case TINYINT, SMALLINT, INT, BIGINT ->
          numbers.parseInteger(bytes, start, end, bits(type.kind()))
              ? Boxing.ofLong(type, numbers.longValue())
              : null;
      case FLOAT -> numbers.parseFloat(bytes, start, end) ? (float) numbers.doubleValue() : null;
      case DOUBLE -> numbers.parseDouble(bytes, start, end) ? numbers.doubleValue() : null;
      case DECIMAL -> numbers.parseDecimal(bytes, start, end, (DecimalType) type);
      case STRING, VARCHAR, CHAR, BINARY ->
          Utf8Text.fitted(Bytes.copyOf(bytes, start, end - start), type);
      case DATE ->
          times.parseDate(bytes, start, end) ? LocalDate.ofEpochDay(times.epochDay()) : null;
      case TIMESTAMP -> timestamp(type, bytes, start, end);
      case TIMESTAMP_LOCAL_TZ -> instant(Bytes.wrap(bytes, start, end - start));
      case INTERVAL_YEAR_MONTH ->
          IntervalText.parseYearMonth(new String(bytes, start, end - start, UTF_8));
      case INTERVAL_DAY_TIME ->
          IntervalText.parseDayTime(new String(bytes, start, end - start, UTF_8));
      case ARRAY, MAP, STRUCT, UNION -> throw new IllegalArgumentException(type + " is nested");
    };
  }

  private @Nullable Object timestamp(Type type, byte[] bytes, int start, int end) {
    Object formatted =
        formats.isEmpty() ? null : formats.timestamp(new String(bytes, start, end - start, UTF_8));
    if (formatted != null) {
      return formatted;
    }
    return times.parseTimestamp(bytes, start, end)
        ? Boxing.ofTime(type, times.epochSecond(), times.nanos())
        : null;
  }

  private @Nullable Instant instant(Bytes text) {
    Instant formatted = formats.instant(text.toString(), zone);
    if (formatted != null) {
      return formatted;
    }
    ZonedDateTime time = ZonedText.parse(text, zone);
    return time == null ? null : time.toInstant();
  }
}
