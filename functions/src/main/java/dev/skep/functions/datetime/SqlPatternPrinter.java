package dev.skep.functions.datetime;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import dev.skep.functions.datetime.SqlPattern.Element;
import dev.skep.functions.datetime.SqlPattern.Part;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.WeekFields;
import java.util.Locale;

/** Prints times by a pattern of SQL:2016. */
record SqlPatternPrinter(SqlPattern pattern) {
  SqlPatternPrinter {
    pattern.require(
        !pattern.has(Element.ZONE_HOUR) && !pattern.has(Element.ZONE_MINUTE),
        "dates and timestamps have no zone to print");
  }

  String print(LocalDateTime time) {
    StringBuilder text = new StringBuilder();
    for (Part part : pattern.parts()) {
      text.append(print(part, time));
    }
    return text.toString();
  }

  private static String print(Part part, LocalDateTime time) {
    return switch (part.element()) {
      case YEAR, ROUNDED_YEAR -> number(part, time.getYear());
      case QUARTER -> number(part, time.get(IsoFields.QUARTER_OF_YEAR));
      case MONTH -> number(part, time.getMonthValue());
      case MONTH_NAME -> name(part, time.getMonth());
      case WEEK_OF_YEAR -> number(part, time.get(ChronoField.ALIGNED_WEEK_OF_YEAR));
      case WEEK_OF_MONTH -> number(part, time.get(ChronoField.ALIGNED_WEEK_OF_MONTH));
      case DAY_OF_YEAR -> number(part, time.getDayOfYear());
      case DAY -> number(part, time.getDayOfMonth());
      case DAY_OF_WEEK -> number(part, time.get(WeekFields.SUNDAY_START.dayOfWeek()));
      case DAY_NAME -> name(part, time.getDayOfWeek());
      case ISO_YEAR -> number(part, time.get(IsoFields.WEEK_BASED_YEAR));
      case ISO_WEEK -> number(part, time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
      case ISO_DAY -> number(part, time.getDayOfWeek().getValue());
      case HOUR -> number(part, time.getHour());
      case CLOCK_HOUR -> number(part, time.get(ChronoField.CLOCK_HOUR_OF_AMPM));
      case MERIDIEM -> meridiem(part, time.getHour() < 12 ? "A" : "P");
      case MINUTE -> number(part, time.getMinute());
      case SECOND -> number(part, time.getSecond());
      case SECOND_OF_DAY -> number(part, time.toLocalTime().toSecondOfDay());
      case FRACTION -> fraction(part, time.getNano());
      case SEPARATOR, LITERAL, ZONE_HOUR, ZONE_MINUTE -> part.text();
    };
  }

  /** The last digits that the part has room for. */
  private static String number(Part part, int value) {
    String padded = Strings.padStart(Integer.toString(value), part.width(), '0');
    String digits = padded.substring(padded.length() - part.width());
    return part.trimmed()
        ? Strings.padStart(CharMatcher.is('0').trimLeadingFrom(digits), 1, '0')
        : digits;
  }

  private static String fraction(Part part, int nanos) {
    String digits = Strings.padStart(Integer.toString(nanos), 9, '0').substring(0, part.width());
    return part.text().equalsIgnoreCase("ff")
        ? Strings.padEnd(CharMatcher.is('0').trimTrailingFrom(digits), 1, '0')
        : digits;
  }

  /** In the letter case of the part's first two letters. */
  private static String name(Part part, Enum<?> value) {
    String name = part.shorten(value);
    int capitals =
        Character.isLowerCase(part.text().charAt(0))
            ? 0
            : Character.isLowerCase(part.text().charAt(1)) ? 1 : name.length();
    String cased = name.substring(0, capitals) + name.substring(capitals).toLowerCase(Locale.ROOT);
    return part.trimmed() ? cased : Strings.padEnd(cased, part.width(), ' ');
  }

  private static String meridiem(Part part, String letter) {
    String text = letter + part.text().substring(1);
    return Character.isLowerCase(part.text().charAt(0))
        ? text.toLowerCase(Locale.ROOT)
        : text.toUpperCase(Locale.ROOT);
  }
}
