package dev.skep.core.text;

import dev.skep.core.value.Bytes;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a date, perhaps a time, and perhaps a zone: the text of a TIMESTAMP WITH LOCAL TIME ZONE.
 */
public final class ZonedText {
  private static final Pattern FORM =
      Pattern.compile(
          "(-?\\d{4})-(\\d\\d)-(\\d\\d)(?: (\\d\\d):(\\d\\d):(\\d\\d)(?:\\.(\\d{1,9})\\d*)?)? ?([A-Za-z+-].*)?");
  private static final Pattern ONE_DIGIT_HOUR = Pattern.compile("([+-])(\\d:\\d\\d)$");
  private static final Pattern ZONE =
      Pattern.compile("(?:GMT|UTC?)?[+-]\\d\\d:\\d\\d(?::\\d\\d)?|[A-Za-z][\\w/+-]*");

  private ZonedText() {}

  /**
   * The time that the text spells, or null. A day beyond the month's end becomes its last day.
   *
   * @param defaultZone the zone of a text that names none; null if it has to name one
   */
  public static @Nullable ZonedDateTime parse(Bytes text, @Nullable ZoneId defaultZone) {
    Matcher form = FORM.matcher(text.toString().trim());
    if (!form.matches()) {
      return null;
    }
    try {
      ZoneId zone = form.group(8) == null ? defaultZone : zone(form.group(8));
      int day = field(form, 3);
      if (zone == null || day > 31) {
        return null;
      }
      LocalDate first = LocalDate.of(field(form, 1), field(form, 2), 1);
      LocalDate date = first.withDayOfMonth(Math.min(day, first.lengthOfMonth()));
      int nanos =
          form.group(7) == null
              ? 0
              : field(form, 7) * (int) NumberParser.powerOfTen(9 - form.group(7).length());
      if (field(form, 4) == 24 && field(form, 5) + field(form, 6) + nanos == 0) {
        return date.plusDays(1).atStartOfDay(zone);
      }
      return date.atTime(field(form, 4), field(form, 5), field(form, 6), nanos).atZone(zone);
    } catch (DateTimeException e) {
      return null;
    }
  }

  private static @Nullable ZoneId zone(String name) {
    String padded = ONE_DIGIT_HOUR.matcher(name).replaceFirst("$10$2");
    return ZONE.matcher(padded).matches() ? ZoneId.of(padded) : null;
  }

  private static int field(Matcher form, int group) {
    return form.group(group) == null ? 0 : Integer.parseInt(form.group(group));
  }
}
