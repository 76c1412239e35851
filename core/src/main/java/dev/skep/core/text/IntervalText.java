package dev.skep.core.text;

import java.time.Duration;
import java.time.Period;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the text of intervals. Null means that it is none. */
public final class IntervalText {
  private static final Pattern YEAR_MONTH = Pattern.compile("([+-])?(\\d{1,9})-(\\d{1,9})");
  private static final Pattern DAY_TIME =
      Pattern.compile("([+-])?(\\d{1,10}) (\\d{1,9}):(\\d{1,9}):(\\d{1,9})(?:\\.(\\d+))?");

  private IntervalText() {}

  /** Reads such as {@code -1-2}. */
  public static @Nullable Period parseYearMonth(String text) {
    Matcher form = YEAR_MONTH.matcher(text);
    if (!form.matches() || field(form, 3) > 11) {
      return null;
    }
    int months = (int) (field(form, 2) * 12 + field(form, 3));
    return Period.ofMonths("-".equals(form.group(1)) ? -months : months);
  }

  /** Reads such as {@code 1 2:3:4.5}. */
  public static @Nullable Duration parseDayTime(String text) {
    Matcher form = DAY_TIME.matcher(text);
    if (!form.matches()
        || field(form, 2) > Integer.MAX_VALUE
        || field(form, 3) > 23
        || field(form, 4) > 59
        || field(form, 5) > 59) {
      return null;
    }
    int nanos =
        form.group(6) == null ? 0 : Integer.parseInt((form.group(6) + "00000000").substring(0, 9));
    Duration size =
        Duration.ofDays(field(form, 2))
            .plusHours(field(form, 3))
            .plusMinutes(field(form, 4))
            .plusSeconds(field(form, 5))
            .plusNanos(nanos);
    return "-".equals(form.group(1)) ? size.negated() : size;
  }

  private static long field(Matcher form, int group) {
    return Long.parseLong(form.group(group));
  }
}
