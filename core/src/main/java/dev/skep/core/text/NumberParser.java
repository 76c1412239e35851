package dev.skep.core.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Ascii;
import dev.skep.core.type.DecimalType;
import java.math.BigDecimal;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers and booleans from bytes {@code start} up to {@code end}, making no object for the
 * usual spellings. A method that returns true has left its value in {@link #longValue()} or {@link
 * #doubleValue()}; false means NULL. One thread uses a parser.
 */
public final class NumberParser {
  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> power * 10).limit(19).toArray();
  private static final int MAX_EXPONENT = 99;
  private static final long SHORT_LIMIT = 100_000_000_000_000_000L;

  private long longValue;
  private double doubleValue;

  // What scanPlain found: the number is digits / 10^fractionDigits.
  private boolean negative;
  private long digits;
  private int fractionDigits;

  /** Ten to a power from 0 to 18. */
  public static long powerOfTen(int exponent) {
    return POWERS_OF_TEN[exponent];
  }

  /** An integer, a boolean as 0 or 1, or the unscaled value of a decimal. */
  public long longValue() {
    return longValue;
  }

  public double doubleValue() {
    return doubleValue;
  }

  /**
   * An integer of this many bits, as a text file holds it: a fraction is dropped, and a blank
   * spoils it.
   */
  public boolean parseInteger(byte[] text, int start, int end, int bits) {
    int position = skipSign(text, start, end);
    int firstDigit = position;
    // Counted below zero, where Long.MIN_VALUE has room too.
    long value = 0;
    for (; position < end && isDigit(text[position]); position++) {
      long next = value * 10 - (text[position] - '0');
      if (value < Long.MIN_VALUE / 10 || next > 0) {
        return false;
      }
      value = next;
    }
    if (position == end
        ? position == firstDigit
        : !isFraction(text, position, end, position > firstDigit)) {
      return false;
    }
    long least = Long.MIN_VALUE >> (Long.SIZE - bits);
    longValue = negative ? value : -value;
    return negative ? value >= least : value > least;
  }

  /** An integer of this many bits as CAST reads it, which allows white space around it. */
  public boolean castInteger(byte[] text, int start, int end, int bits) {
    int first = Blanks.WHITE_SPACE.skipLeading(text, start, end);
    return parseInteger(text, first, Blanks.WHITE_SPACE.skipTrailing(text, first, end), bits);
  }

  /** A DOUBLE in any spelling that Java reads, for files and casts alike. */
  public boolean parseDouble(byte[] text, int start, int end) {
    if (scanPlain(text, start, end) && digits < 1L << 53 && fractionDigits < POWERS_OF_TEN.length) {
      // Both operands are exact, so the one rounding is the right one.
      double magnitude = (double) digits / (double) POWERS_OF_TEN[fractionDigits];
      doubleValue = negative ? -magnitude : magnitude;
      return true;
    }
    return parseWithJava(text, start, end, Double::parseDouble);
  }

  /** A FLOAT in any spelling that Java reads, for files and casts alike. */
  public boolean parseFloat(byte[] text, int start, int end) {
    if (scanPlain(text, start, end) && digits < 1 << 24 && fractionDigits <= 10) {
      float magnitude = (float) digits / (float) POWERS_OF_TEN[fractionDigits];
      doubleValue = negative ? -magnitude : magnitude;
      return true;
    }
    return parseWithJava(text, start, end, Float::parseFloat);
  }

  /** A decimal of a type of at most 18 digits, rounded half up, for files and casts alike. */
  public boolean parseShortDecimal(byte[] text, int start, int end, DecimalType type) {
    if (!scanPlain(text, start, end) || fractionDigits >= POWERS_OF_TEN.length) {
      BigDecimal value = parseDecimal(text, start, end, type);
      longValue = value == null ? 0 : value.unscaledValue().longValue();
      return value != null;
    }
    int missing = type.scale() - fractionDigits;
    long magnitude;
    if (missing >= 0) {
      if (digits >= POWERS_OF_TEN[type.precision() - missing]) {
        return false;
      }
      magnitude = digits * POWERS_OF_TEN[missing];
    } else {
      magnitude = (digits + POWERS_OF_TEN[-missing] / 2) / POWERS_OF_TEN[-missing];
    }
    longValue = negative ? -magnitude : magnitude;
    return magnitude < POWERS_OF_TEN[type.precision()];
  }

  /** A decimal of any type, rounded half up, for files and casts alike. */
  public @Nullable BigDecimal parseDecimal(byte[] text, int start, int end, DecimalType type) {
    BigDecimal value = parseDecimal(text, start, end);
    return value == null ? null : type.fit(value);
  }

  /** A decimal with the digits that it is written with. */
  public @Nullable BigDecimal parseDecimal(byte[] text, int start, int end) {
    if (scanPlain(text, start, end)) {
      return BigDecimal.valueOf(negative ? -digits : digits, fractionDigits);
    }
    int first = Blanks.WITHIN_LINE.skipLeading(text, start, end);
    int last = Blanks.WITHIN_LINE.skipTrailing(text, first, end);
    if (!mayBeNumber(text, first, last)) {
      return null;
    }
    String spelling = new String(text, first, last - first, ISO_8859_1);
    int mark = Math.max(spelling.indexOf('e'), spelling.indexOf('E'));
    try {
      boolean inRange =
          mark < 0
              || Math.abs((long) Integer.parseInt(spelling.substring(mark + 1))) <= MAX_EXPONENT;
      return inRange ? new BigDecimal(spelling) : null;
    } catch (NumberFormatException e) {
      return null;
    }
  }

  /**
   * A boolean as a text file holds it: "true" or "false" in any case.
   *
   * @param extended whether T, F, 1 and 0 count too
   */
  public boolean parseBoolean(byte[] text, int start, int end, boolean extended) {
    boolean isTrue =
        spells(text, start, end, "true")
            || (extended && (spells(text, start, end, "t") || spells(text, start, end, "1")));
    longValue = isTrue ? 1 : 0;
    return isTrue
        || spells(text, start, end, "false")
        || (extended && (spells(text, start, end, "f") || spells(text, start, end, "0")));
  }

  /** The value of a cast to BOOLEAN, which is never NULL. */
  public static boolean castBoolean(byte[] text, int start, int end) {
    return !(start == end
        || spells(text, start, end, "false")
        || spells(text, start, end, "0")
        || spells(text, start, end, "no")
        || spells(text, start, end, "off"));
  }

  /** Reads a sign, at most 18 digits and a point, if the text is nothing more. */
  private boolean scanPlain(byte[] text, int start, int end) {
    int first = skipSign(text, start, end);
    int point = -1;
    long value = 0;
    for (int position = first; position < end; position++) {
      byte unit = text[position];
      if (isDigit(unit) && value < SHORT_LIMIT) {
        value = value * 10 + (unit - '0');
      } else if (unit == '.' && point < 0) {
        point = position;
      } else {
        return false;
      }
    }
    digits = value;
    fractionDigits = point < 0 ? 0 : end - point - 1;
    return end - first > (point < 0 ? 0 : 1);
  }

  private boolean parseWithJava(byte[] text, int start, int end, ToDoubleFunction<String> parser) {
    int first = Blanks.CONTROLS.skipLeading(text, start, end);
    if (!mayBeNumber(text, first, end)) {
      return false;
    }
    try {
      doubleValue = parser.applyAsDouble(new String(text, first, end - first, ISO_8859_1));
      return true;
    } catch (NumberFormatException e) {
      return false;
    }
  }

  /** Spares most text that is no number the cost of an exception. */
  private boolean mayBeNumber(byte[] text, int start, int end) {
    int first = skipSign(text, start, end);
    return first < end
        && (isDigit(text[first])
            || text[first] == '.'
            || text[first] == 'I'
            || (text[first] == 'N' && first + 1 < end && text[first + 1] == 'a'));
  }

  private int skipSign(byte[] text, int start, int end) {
    negative = start < end && text[start] == '-';
    return negative || (start < end && text[start] == '+') ? start + 1 : start;
  }

  private static boolean isFraction(byte[] text, int point, int end, boolean followsDigit) {
    for (int position = point + 1; position < end; position++) {
      if (!isDigit(text[position])) {
        return false;
      }
    }
    return text[point] == '.' && (followsDigit || point + 1 < end);
  }

  private static boolean spells(byte[] text, int start, int end, String lowerCase) {
    if (end - start != lowerCase.length()) {
      return false;
    }
    for (int index = 0; index < lowerCase.length(); index++) {
      if (Ascii.toLowerCase((char) text[start + index]) != lowerCase.charAt(index)) {
        return false;
      }
    }
    return true;
  }

  static boolean isDigit(byte unit) {
    return unit >= '0' && unit <= '9';
  }
}
