package dev.skep.functions.datetime;

import dev.skep.functions.datetime.SqlPattern.Element;
import dev.skep.functions.datetime.SqlPattern.Part;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import java.time.YearMonth;
import java.time.temporal.IsoFields;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads times by a pattern of SQL:2016.
 *
 * @param today supplies the first digits of a year that is written short
 */
record SqlPatternParser(SqlPattern pattern, LocalDate today) {
  private static final int MOST_ZONE_HOURS = 15;
  private static final int SECONDS_PER_DAY = 86_400;

  SqlPatternParser {
    Set<Element> fields = EnumSet.noneOf(Element.class);
    for (Part part : pattern.parts()) {
      Element field = field(part.element());
      pattern.require(
          !EnumSet.of(
                  Element.QUARTER, Element.WEEK_OF_YEAR, Element.WEEK_OF_MONTH, Element.DAY_OF_WEEK)
              .contains(field),
          part.text() + " can only be printed");
      pattern.require(
          field == Element.SEPARATOR || field == Element.LITERAL || fields.add(field),
          part.text() + " repeats a field");
    }
    checkDate(pattern, fields);
    checkTime(pattern, fields);
  }

  /** The one element that stands for all the spellings of a field. */
  private static Element field(Element element) {
    return switch (element) {
      case ROUNDED_YEAR -> Element.YEAR;
      case MONTH_NAME -> Element.MONTH;
      case DAY_NAME -> Element.ISO_DAY;
      default -> element;
    };
  }

  private static void checkDate(SqlPattern pattern, Set<Element> fields) {
    Set<Element> date = EnumSet.range(Element.YEAR, Element.ISO_DAY);
    date.retainAll(fields);
    pattern.require(
        date.equals(EnumSet.of(Element.YEAR, Element.MONTH, Element.DAY))
            || date.equals(EnumSet.of(Element.YEAR, Element.DAY_OF_YEAR))
            || date.equals(EnumSet.of(Element.ISO_YEAR, Element.ISO_WEEK, Element.ISO_DAY)),
        "it must name a day in one way: by YYYY, MM and DD, by YYYY and DDD, or by IYYY, IW and ID");
  }

  private static void checkTime(SqlPattern pattern, Set<Element> fields) {
    pattern.require(
        !fields.contains(Element.HOUR) || !fields.contains(Element.CLOCK_HOUR), "it has two hours");
    pattern.require(
        !fields.contains(Element.MERIDIEM) || fields.contains(Element.CLOCK_HOUR),
        "AM and PM need HH12");
    pattern.require(
        !fields.contains(Element.SECOND_OF_DAY)
            || Collections.disjoint(fields, EnumSet.range(Element.HOUR, Element.SECOND)),
        "SSSSS is the whole time of day");
    pattern.require(
        !fields.contains(Element.ZONE_MINUTE) || fields.contains(Element.ZONE_HOUR),
        "TZM needs TZH");
  }

  /** Null where the text does not fit. A zone is checked, and then ignored. */
  @Nullable LocalDateTime parse(String text) {
    Reading reading = new Reading(text);
    for (int index = 0; index < pattern.parts().size(); index++) {
      boolean beforeZone =
          index + 1 < pattern.parts().size()
              && pattern.parts().get(index + 1).element() == Element.ZONE_HOUR;
      if (!reading.read(pattern.parts().get(index), beforeZone)) {
        return null;
      }
    }
    LocalDate date = reading.position == text.length() ? reading.date() : null;
    LocalTime time = reading.time();
    return date == null || time == null ? null : date.atTime(time);
  }

  /** The state of reading one text. Each method that reads tells whether the text fitted. */
  private final class Reading {
    private final String text;
    private final Map<Element, Integer> values = new EnumMap<>(Element.class);
    private int position;

    Reading(String text) {
      this.text = text;
    }

    boolean read(Part part, boolean beforeZone) {
      return switch (part.element()) {
        case LITERAL -> skip(part.text());
        case SEPARATOR -> pattern.exact() ? skip(part.text()) : skipSeparators(beforeZone);
        case MONTH_NAME ->
            Arrays.stream(Month.values())
                .anyMatch(month -> readWord(part, part.shorten(month), month.getValue()));
        case DAY_NAME ->
            Arrays.stream(DayOfWeek.values())
                .anyMatch(day -> readWord(part, part.shorten(day), day.getValue()));
        case MERIDIEM ->
            readMeridiem(part, "a.m.", 0)
                || readMeridiem(part, "p.m.", 12)
                || readMeridiem(part, "am", 0)
                || readMeridiem(part, "pm", 12);
        default -> readNumber(part);
      };
    }

    private boolean skip(String expected) {
      boolean found = text.regionMatches(true, position, expected, 0, expected.length());
      position += found ? expected.length() : 0;
      return found;
    }

    private boolean skipSeparators(boolean beforeZone) {
      int start = position;
      while (position < text.length()
          && SqlPattern.SEPARATORS.indexOf(text.charAt(position)) >= 0) {
        position++;
      }
      if (beforeZone && position > start + 1 && text.charAt(position - 1) == '-') {
        position--;
      }
      return position > start;
    }

    private boolean readMeridiem(Part part, String word, int hours) {
      return (!pattern.exact() || word.length() == part.width()) && readWord(part, word, hours);
    }

    private boolean readWord(Part part, String word, int value) {
      boolean found = skip(word);
      if (found) {
        values.put(field(part.element()), value);
      }
      return found;
    }

    private boolean readNumber(Part part) {
      if (part.element() == Element.ZONE_HOUR && !skip("+")) {
        skip("-");
      }
      int start = position;
      while (position < Math.min(text.length(), start + part.width())
          && text.charAt(position) >= '0'
          && text.charAt(position) <= '9') {
        position++;
      }
      int digits = position - start;
      if (digits == 0 || (digits < part.width() && pattern.exact() && !part.trimmed())) {
        return false;
      }
      int value = Integer.parseInt(text, start, position, 10);
      values.put(
          field(part.element()),
          switch (part.element()) {
            case YEAR -> completeYear(value, digits, today.getYear());
            case ROUNDED_YEAR ->
                completeYear(value, digits, today.getYear())
                    + (digits == 2 ? 100 * (today.getYear() % 100 / 50 - value / 50) : 0);
            case ISO_YEAR -> completeYear(value, digits, today.get(IsoFields.WEEK_BASED_YEAR));
            case FRACTION -> value * Math.powExact(10, 9 - digits);
            default -> value;
          });
      return true;
    }

    private static int completeYear(int value, int digits, int thisYear) {
      return thisYear - thisYear % Math.powExact(10, digits) + value;
    }

    @Nullable LocalDate date() {
      if (values.containsKey(Element.ISO_YEAR)) {
        LocalDate firstWeek = LocalDate.of(value(Element.ISO_YEAR), 1, 4);
        return isWithin(
                    Element.ISO_WEEK,
                    1,
                    firstWeek.range(IsoFields.WEEK_OF_WEEK_BASED_YEAR).getMaximum())
                && isWithin(Element.ISO_DAY, 1, 7)
            ? firstWeek
                .plusWeeks(value(Element.ISO_WEEK) - 1L)
                .with(DayOfWeek.of(value(Element.ISO_DAY)))
            : null;
      }
      Year year = Year.of(value(Element.YEAR));
      if (values.containsKey(Element.DAY_OF_YEAR)) {
        return isWithin(Element.DAY_OF_YEAR, 1, year.length())
            ? year.atDay(value(Element.DAY_OF_YEAR))
            : null;
      }
      YearMonth month = isWithin(Element.MONTH, 1, 12) ? year.atMonth(value(Element.MONTH)) : null;
      return month != null && month.isValidDay(value(Element.DAY))
          ? month.atDay(value(Element.DAY))
          : null;
    }

    @Nullable LocalTime time() {
      boolean valid =
          isWithin(Element.HOUR, 0, 23)
              && isWithin(Element.CLOCK_HOUR, 1, 12)
              && isWithin(Element.MINUTE, 0, 59)
              && isWithin(Element.SECOND, 0, 59)
              && isWithin(Element.SECOND_OF_DAY, 0, SECONDS_PER_DAY - 1)
              && isWithin(Element.ZONE_HOUR, 0, MOST_ZONE_HOURS)
              && isWithin(Element.ZONE_MINUTE, 0, 59);
      int hour = value(Element.HOUR) + value(Element.CLOCK_HOUR) % 12 + value(Element.MERIDIEM);
      return valid
          ? LocalTime.of(
                  hour, value(Element.MINUTE), value(Element.SECOND), value(Element.FRACTION))
              .plusSeconds(value(Element.SECOND_OF_DAY))
          : null;
    }

    private int value(Element field) {
      return values.getOrDefault(field, 0);
    }

    private boolean isWithin(Element field, int least, long most) {
      return !values.containsKey(field) || (value(field) >= least && value(field) <= most);
    }
  }
}
