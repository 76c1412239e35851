package dev.skep.core.text;

import dev.skep.core.value.Bytes;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.ZonedDateTime;

/**
 * Reads dates and timestamps from bytes {@code start} up to {@code end}, making no object for the
 * usual spellings. A method that returns true has left its value in {@link #epochDay()}, or in
 * {@link #epochSecond()} and {@link #nanos()}; false means NULL. One thread uses a parser.
 */
public final class TimeParser {
  private static final int SECONDS_PER_DAY = 86_400;
  private static final int NANO_DIGITS = 9;

  /** Hive takes no shorter field of a file for a date. */
  private static final int SHORTEST_FIELD = 8;

  private long epochDay;
  private int secondOfDay;
  private int nanos;

  private byte[] text = {};
  private int position;
  private int limit;

  public long epochDay() {
    return epochDay;
  }

  public long epochSecond() {
    return epochDay * SECONDS_PER_DAY + secondOfDay;
  }

  public int nanos() {
    return nanos;
  }

  /** A date as a text file holds it. Whatever follows the day is ignored. */
  public boolean parseDate(byte[] bytes, int start, int end) {
    open(bytes, start, end);
    return end - start >= SHORTEST_FIELD && date();
  }

  /** A timestamp as a text file holds it: a date, and a time after a blank or a T. */
  public boolean parseTimestamp(byte[] bytes, int start, int end) {
    open(bytes, start, end);
    return end - start >= SHORTEST_FIELD && date() && position < limit && time(false);
  }

  /** A date as CAST reads it. */
  public boolean castDate(byte[] bytes, int start, int end) {
    open(bytes, start, end);
    return date() || zoned(bytes, start, end);
  }

  /**
   * A timestamp as CAST reads it: a zone is ignored, and a time that it cannot read is midnight.
   */
  public boolean castTimestamp(byte[] bytes, int start, int end) {
    open(bytes, start, end);
    boolean hasDate = date();
    if ((hasDate && time(true)) || zoned(bytes, start, end)) {
      return true;
    }
    secondOfDay = 0;
    nanos = 0;
    return hasDate;
  }

  private void open(byte[] bytes, int start, int end) {
    text = bytes;
    position = Blanks.CONTROLS.skipLeading(bytes, start, end);
    limit = Blanks.CONTROLS.skipTrailing(bytes, position, end);
    secondOfDay = 0;
    nanos = 0;
  }

  private boolean date() {
    boolean negative = skip('-');
    int year = number(4);
    int month = skip('-') ? number(2) : -1;
    int day = skip('-') ? number(2) : -1;
    if (year < (negative ? 1 : 0)
        || month < 1
        || month > 12
        || day < 1
        || day > Month.of(month).length(Year.isLeap(year))) {
      return false;
    }
    epochDay = LocalDate.of(negative ? -year : year, month, day).toEpochDay();
    return true;
  }

  /**
   * Reads the rest. After a T the rules are ISO 8601's: two digits to a field, seconds optional.
   */
  private boolean time(boolean dropExtraDigits) {
    if (position == limit) {
      return true;
    }
    boolean iso =
        position >= 6
            && text[position - 3] == '-'
            && text[position - 6] == '-'
            && (skip('T') || skip('t'));
    if (!iso && !skip(' ')) {
      return false;
    }
    int first = position;
    int hour = number(2);
    int minute = skip(':') ? number(2) : -1;
    boolean hasSeconds = skip(':');
    int second = hasSeconds ? number(2) : iso ? 0 : -1;
    if ((hour | minute | second) < 0
        || hour > 23
        || minute > 59
        || second > 59
        || (iso && position - first != (hasSeconds ? 8 : 5))) {
      return false;
    }
    secondOfDay = hour * 3600 + minute * 60 + second;
    if (hasSeconds && skip('.')) {
      int digits = fraction();
      if ((digits == 0 && !iso) || (digits > NANO_DIGITS && !dropExtraDigits)) {
        return false;
      }
    }
    return position == limit;
  }

  /** Reads digits into {@link #nanos}, and returns their number. */
  private int fraction() {
    int count = 0;
    for (; position < limit && NumberParser.isDigit(text[position]); position++) {
      if (++count <= NANO_DIGITS) {
        nanos += (text[position] - '0') * (int) NumberParser.powerOfTen(NANO_DIGITS - count);
      }
    }
    return count;
  }

  private boolean zoned(byte[] bytes, int start, int end) {
    ZonedDateTime time = ZonedText.parse(Bytes.wrap(bytes, start, end - start), null);
    if (time == null) {
      return false;
    }
    epochDay = time.toLocalDate().toEpochDay();
    secondOfDay = time.toLocalTime().toSecondOfDay();
    nanos = time.getNano();
    return true;
  }

  /** The run of digits at the position, or -1 if it is empty or too long. */
  private int number(int mostDigits) {
    int first = position;
    int value = 0;
    while (position < limit && NumberParser.isDigit(text[position])) {
      value = value * 10 + (text[position++] - '0');
    }
    return position == first || position - first > mostDigits ? -1 : value;
  }

  private boolean skip(char expected) {
    boolean found = position < limit && text[position] == expected;
    position += found ? 1 : 0;
    return found;
  }
}
