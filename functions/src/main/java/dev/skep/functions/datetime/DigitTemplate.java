package dev.skep.functions.datetime;

import dev.skep.core.value.Bytes;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pattern of fixed-width numbers and punctuation, such as {@code yyyy-MM-dd HH:mm:ss} or {@code
 * yyyyMMdd}. Nearly all patterns in use are of this kind, and on sound modern dates both dialects
 * agree about them, so those are printed and read straight on the bytes.
 */
final class DigitTemplate {
  private static final List<String> FIELDS = List.of("yyyy", "MM", "dd", "HH", "mm", "ss");
  private static final int DATE_FIELDS = 3;
  private static final int ABSENT = -1;
  private static final String RESERVED = "'[]{}#";

  /** Before this year the dialects differ about zones' local mean time. */
  private static final int FIRST_YEAR = 1902;

  private static final int LAST_YEAR = 9999;

  private final byte[] template;
  private final int[] positions;
  private final boolean namesTime;

  private DigitTemplate(byte[] template, int[] positions) {
    this.template = template;
    this.positions = positions;
    long present = Arrays.stream(positions).filter(position -> position != ABSENT).count();
    this.namesTime =
        present >= DATE_FIELDS
            && Arrays.stream(positions).limit(present).noneMatch(position -> position == ABSENT);
  }

  /** Null where the pattern is of another kind. */
  static @Nullable DigitTemplate compile(Bytes pattern) {
    int[] positions = new int[FIELDS.size()];
    Arrays.fill(positions, ABSENT);
    for (int start = 0; start < pattern.length(); ) {
      byte next = pattern.byteAt(start);
      int end = start + 1;
      if (next > 0 && (Character.isLetterOrDigit(next) || RESERVED.indexOf(next) >= 0)) {
        while (end < pattern.length() && pattern.byteAt(end) == next) {
          end++;
        }
        int field = FIELDS.indexOf(pattern.slice(start, end).toString());
        if (field < 0 || positions[field] != ABSENT) {
          return null;
        }
        positions[field] = start;
      }
      start = end;
    }
    return new DigitTemplate(pattern.toByteArray(), positions);
  }

  /** Null where a dialect has to decide. */
  @Nullable Bytes format(LocalDateTime time) {
    if (time.getYear() < FIRST_YEAR || time.getYear() > LAST_YEAR) {
      return null;
    }
    byte[] text = template.clone();
    write(text, 0, time.getYear());
    write(text, 1, time.getMonthValue());
    write(text, 2, time.getDayOfMonth());
    write(text, 3, time.getHour());
    write(text, 4, time.getMinute());
    write(text, 5, time.getSecond());
    return Bytes.wrap(text);
  }

  private void write(byte[] text, int field, int value) {
    int start = positions[field];
    int rest = value;
    for (int index = start + width(field) - 1; start != ABSENT && index >= start; index--) {
      text[index] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
  }

  /** Null where a dialect has to decide. */
  @Nullable LocalDateTime parse(Bytes text) {
    if (!namesTime || text.length() != template.length) {
      return null;
    }
    for (int index = 0; index < template.length; index++) {
      byte next = text.byteAt(index);
      boolean inField = template[index] >= 'A' && Character.isLetter(template[index]);
      if (inField ? next < '0' || next > '9' : next != template[index]) {
        return null;
      }
    }
    int year = read(text, 0);
    int month = read(text, 1);
    int day = read(text, 2);
    int hour = read(text, 3);
    int minute = read(text, 4);
    int second = read(text, 5);
    boolean isDate =
        year >= FIRST_YEAR
            && month >= 1
            && month <= 12
            && day >= 1
            && day <= Month.of(month).length(Year.isLeap(year));
    return isDate && hour < 24 && minute < 60 && second < 60
        ? LocalDateTime.of(year, month, day, hour, minute, second)
        : null;
  }

  private int read(Bytes text, int field) {
    int start = positions[field];
    int value = 0;
    for (int index = start; start != ABSENT && index < start + width(field); index++) {
      value = 10 * value + text.byteAt(index) - '0';
    }
    return value;
  }

  private static int width(int field) {
    return field == 0 ? 4 : 2;
  }
}
