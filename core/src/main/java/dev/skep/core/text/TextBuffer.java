package dev.skep.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.value.Bytes;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Objects;

/** A growing run of bytes, to which values are appended in Hive's text form. One thread uses it. */
public final class TextBuffer {
  private static final int SECONDS_PER_DAY = 86_400;

  private byte[] bytes = new byte[64];
  private int length;

  /** The array whose first {@link #length()} bytes are the content. Appending may replace it. */
  public byte[] array() {
    return bytes;
  }

  public int length() {
    return length;
  }

  public TextBuffer clear() {
    length = 0;
    return this;
  }

  /** Drops all but the first bytes. */
  public void truncate(int newLength) {
    length = Objects.checkIndex(newLength, length + 1);
  }

  /** Appends one byte, or one ASCII character. */
  public TextBuffer append(int oneByte) {
    reserve(1);
    bytes[length++] = (byte) oneByte;
    return this;
  }

  public TextBuffer append(byte[] source, int offset, int count) {
    reserve(count);
    System.arraycopy(source, offset, bytes, length, count);
    length += count;
    return this;
  }

  public TextBuffer append(Bytes value) {
    return append(value.array(), value.offset(), value.length());
  }

  public TextBuffer append(String text) {
    return append(Bytes.of(text));
  }

  public TextBuffer appendLong(long value) {
    return appendPadded(value, 1);
  }

  /** Appends a decimal with all the digits of its scale. */
  public TextBuffer appendDecimal(long unscaled, int scale) {
    appendPadded(unscaled, scale + 1);
    if (scale > 0) {
      reserve(1);
      System.arraycopy(bytes, length - scale, bytes, length - scale + 1, scale);
      bytes[length++ - scale] = '.';
    }
    return this;
  }

  /** Appends the text and then blanks up to a number of characters, as CHAR is shown. */
  public TextBuffer appendBlankPadded(Bytes text, int characters) {
    append(text);
    for (int count = Utf8Text.length(text); count < characters; count++) {
      append(' ');
    }
    return this;
  }

  public TextBuffer appendDate(long epochDay) {
    LocalDate date = LocalDate.ofEpochDay(epochDay);
    return appendDate(date.getYear(), date);
  }

  /** Appends a timestamp, with no trailing zeros in its fraction. */
  public TextBuffer appendTimestamp(long epochSecond, int nanos) {
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(epochSecond, SECONDS_PER_DAY));
    // Hive prints a timestamp's year within its era, so year 0 shows as 0001.
    appendDate(date.getYear() > 0 ? date.getYear() : 1 - date.getYear(), date).append(' ');
    appendTime(Math.floorMod(epochSecond, SECONDS_PER_DAY));
    return nanos == 0 ? this : appendFraction(nanos);
  }

  /** Appends an instant as the zone's clocks show it, and then the zone. */
  public TextBuffer appendTimestamp(Instant instant, ZoneId zone) {
    LocalDateTime local = LocalDateTime.ofInstant(instant, zone);
    appendDate(local.getYear(), local.toLocalDate()).append(' ');
    appendTime(local.toLocalTime().toSecondOfDay());
    return appendFraction(local.getNano()).append(' ').append(zone.getId());
  }

  /** Appends a year-month interval, such as {@code -1-2}. */
  public TextBuffer appendMonths(long months) {
    if (months < 0) {
      append('-');
    }
    return appendLong(Math.abs(months / 12)).append('-').appendLong(Math.abs(months % 12));
  }

  /** Appends a day-time interval, such as {@code 1 02:03:04.000000000}. */
  public TextBuffer appendDuration(Duration duration) {
    if (duration.isNegative()) {
      append('-');
    }
    Duration size = duration.abs();
    appendLong(size.toDays()).append(' ').appendTime((int) (size.toSeconds() % SECONDS_PER_DAY));
    return append('.').appendPadded(size.toNanosPart(), 9);
  }

  /** A copy of the content. */
  public Bytes toBytes() {
    return Bytes.copyOf(bytes, 0, length);
  }

  public void writeTo(OutputStream out) throws IOException {
    out.write(bytes, 0, length);
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, UTF_8);
  }

  private TextBuffer appendDate(int year, LocalDate date) {
    if (year > 9999) {
      append('+');
    }
    return appendPadded(year, 4)
        .append('-')
        .appendPadded(date.getMonthValue(), 2)
        .append('-')
        .appendPadded(date.getDayOfMonth(), 2);
  }

  private void appendTime(int secondOfDay) {
    appendPadded(secondOfDay / 3600, 2)
        .append(':')
        .appendPadded(secondOfDay / 60 % 60, 2)
        .append(':')
        .appendPadded(secondOfDay % 60, 2);
  }

  private TextBuffer appendFraction(int nanos) {
    append('.').appendPadded(nanos, 9);
    while (bytes[length - 1] == '0' && bytes[length - 2] != '.') {
      length--;
    }
    return this;
  }

  private TextBuffer appendPadded(long value, int leastDigits) {
    if (value < 0) {
      append('-');
    }
    // Counted below zero, where Long.MIN_VALUE has room too.
    long rest = value < 0 ? value : -value;
    int digits = 1;
    for (long bound = -10; digits < 19 && rest <= bound; bound *= 10) {
      digits++;
    }
    digits = Math.max(digits, leastDigits);
    reserve(digits);
    for (int index = length + digits - 1; index >= length; index--) {
      bytes[index] = (byte) ('0' - rest % 10);
      rest /= 10;
    }
    length += digits;
    return this;
  }

  private void reserve(int count) {
    if (count > bytes.length - length) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(length, count), 2 * bytes.length));
    }
  }
}
