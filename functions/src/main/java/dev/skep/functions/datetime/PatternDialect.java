package dev.skep.functions.datetime;

import static java.time.ZoneOffset.UTC;

import dev.skep.core.text.TimeParser;
import dev.skep.core.value.Bytes;
import dev.skep.functions.string.StringBytes;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** A date pattern as one of Java's two formatters understands it. One thread uses it. */
sealed interface PatternDialect {
  /** Null where the pattern is invalid. */
  @Nullable String format(ZonedDateTime time);

  /** The seconds since 1970. Null where the text does not fit, or the pattern is invalid. */
  @Nullable Long parse(Bytes text);

  /** Hive 4's: {@link DateTimeFormatter}, which wants the whole text to fit and to name a day. */
  record Modern(@Nullable DateTimeFormatter formatter, ZoneId zone) implements PatternDialect {
    static Modern compile(String pattern, ResolverStyle style, ZoneId zone) {
      // Hive runs on Java 8, which does not know the letter for the period of the day.
      if (pattern.replaceAll("'[^']*'", "").contains("B")) {
        return new Modern(null, zone);
      }
      try {
        DateTimeFormatterBuilder builder =
            new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern);
        return new Modern(
            builder.toFormatter(Locale.US).withResolverStyle(style).withZone(zone), zone);
      } catch (IllegalArgumentException | IllegalStateException | ClassCastException e) {
        // The JDK throws the last where a padded field stands next to another number.
        return new Modern(null, zone);
      }
    }

    @Override
    public @Nullable String format(ZonedDateTime time) {
      try {
        return formatter == null ? null : formatter.format(time);
      } catch (DateTimeException e) {
        return null;
      }
    }

    @Override
    public @Nullable Long parse(Bytes text) {
      String string = text.toString();
      ParsePosition position = new ParsePosition(0);
      try {
        // Text of another shape, the usual dirt, is turned away without the cost of an exception.
        if (formatter == null
            || formatter.parseUnresolved(string, position) == null
            || position.getIndex() < string.length()) {
          return null;
        }
        TemporalAccessor fields = formatter.parse(string);
        LocalDate date = fields.query(TemporalQueries.localDate());
        if (date == null) {
          return null;
        }
        return fields.isSupported(ChronoField.INSTANT_SECONDS)
            ? fields.getLong(ChronoField.INSTANT_SECONDS)
            : date.atStartOfDay(zone).toEpochSecond();
      } catch (DateTimeException e) {
        return null;
      }
    }
  }

  /** Hive 4's where no pattern is given: it reads any spelling of a timestamp that has a time. */
  record ModernDefault(Modern printer, TimeParser parser) implements PatternDialect {
    private static final Bytes COLON = Bytes.of(":");

    @Override
    public @Nullable String format(ZonedDateTime time) {
      return printer.format(time);
    }

    @Override
    public @Nullable Long parse(Bytes text) {
      return StringBytes.indexOf(text, COLON, 0) >= 0
              && parser.parseTimestamp(text.array(), text.offset(), text.end())
          ? LocalDateTime.ofEpochSecond(parser.epochSecond(), 0, UTC)
              .atZone(printer.zone())
              .toEpochSecond()
          : null;
    }
  }

  /**
   * Hive 3's: {@link SimpleDateFormat}, which overlooks trailing text and rolls 32 January over.
   */
  record Legacy(@Nullable SimpleDateFormat formatter, TimeZone zone) implements PatternDialect {
    static Legacy compile(String pattern, ZoneId zone) {
      try {
        return new Legacy(new SimpleDateFormat(pattern, Locale.US), TimeZone.getTimeZone(zone));
      } catch (IllegalArgumentException e) {
        return new Legacy(null, TimeZone.getTimeZone(zone));
      }
    }

    @Override
    public @Nullable String format(ZonedDateTime time) {
      if (formatter == null) {
        return null;
      }
      formatter.setTimeZone(zone);
      return formatter.format(time.toEpochSecond() * 1000 + time.get(ChronoField.MILLI_OF_SECOND));
    }

    @Override
    public @Nullable Long parse(Bytes text) {
      if (formatter == null) {
        return null;
      }
      // Reading the name of a zone changes the formatter's own.
      formatter.setTimeZone(zone);
      Date date = formatter.parse(text.toString(), new ParsePosition(0));
      return date == null ? null : date.toInstant().getEpochSecond();
    }
  }
}
