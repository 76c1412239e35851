package dev.skep.format.records.serde;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.INSTANT_SECONDS;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoField.YEAR;

import dev.skep.storage.format.Layout;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The further spellings of timestamps that a table accepts, from {@code timestamp.formats}. */
public final class TimestampFormats {
  public static final String KEY = "timestamp.formats";

  private static final List<ChronoField> FIELDS =
      List.of(
          YEAR,
          MONTH_OF_YEAR,
          DAY_OF_MONTH,
          HOUR_OF_DAY,
          MINUTE_OF_HOUR,
          SECOND_OF_MINUTE,
          NANO_OF_SECOND);

  private final List<DateTimeFormatter> formats = new ArrayList<>();
  private @Nullable Pattern milliseconds;

  /** Takes the table's patterns, which commas separate unless a backslash precedes them. */
  public TimestampFormats(Layout layout) {
    layout
        .property(KEY)
        .ifPresent(
            list -> {
              for (String pattern : list.split("(?<!\\\\),")) {
                add(pattern.replace("\\,", ","));
              }
            });
  }

  public boolean isEmpty() {
    return formats.isEmpty() && milliseconds == null;
  }

  /** A TIMESTAMP: in UTC if the text has a zone, and to the millisecond only, as in Hive. */
  public @Nullable LocalDateTime timestamp(String text) {
    Instant instant = instant(text, ZoneOffset.UTC);
    return instant == null
        ? null
        : LocalDateTime.ofInstant(instant.truncatedTo(ChronoUnit.MILLIS), ZoneOffset.UTC);
  }

  /** The instant by the first format that fits, in this zone unless the text has its own. */
  public @Nullable Instant instant(String text, ZoneId zone) {
    if (milliseconds != null && milliseconds.matcher(text).matches()) {
      return Instant.ofEpochMilli(new BigDecimal(text).longValue());
    }
    for (DateTimeFormatter format : formats) {
      Instant instant = parse(format, text, zone);
      if (instant != null) {
        return instant;
      }
    }
    return null;
  }

  private void add(String pattern) {
    try {
      switch (pattern) {
        case "millis" -> milliseconds = Pattern.compile("[-+]?\\d{1,18}(\\.\\d*)?");
        case "iso8601" -> formats.add(DateTimeFormatter.ISO_INSTANT);
        case "rfc1123" -> formats.add(DateTimeFormatter.RFC_1123_DATE_TIME);
        default -> formats.add(DateTimeFormatter.ofPattern(pattern, Locale.US));
      }
    } catch (IllegalArgumentException e) {
      throw SerDeProperties.invalid(KEY, pattern + ": " + e.getMessage()).causedBy(e);
    }
  }

  /** What the pattern leaves out is as at the start of 1970. */
  private static @Nullable Instant parse(DateTimeFormatter format, String text, ZoneId zone) {
    try {
      TemporalAccessor parsed = format.parse(text);
      if (parsed.isSupported(INSTANT_SECONDS)) {
        return Instant.from(parsed);
      }
      LocalDateTime local = LocalDateTime.ofEpochSecond(0, 0, ZoneOffset.UTC);
      for (ChronoField field : FIELDS) {
        if (parsed.isSupported(field)) {
          local = local.with(field, parsed.getLong(field));
        }
      }
      return local.atZone(zone).toInstant();
    } catch (DateTimeException e) {
      return null;
    }
  }
}
