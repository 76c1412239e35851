package dev.skep.format.records.delimited;

import dev.skep.core.text.NumberParser;
import dev.skep.format.records.bytes.ByteSearch;

/**
 * Reads the commonest cells eight bytes at a time, with no branch that depends on their length. It
 * only saves time: whatever it declines goes to the parsers that define what a cell means.
 */
final class ShortCells {
  static final long DECLINED = Long.MIN_VALUE;

  private static final long ZEROS = 0x3030303030303030L;
  private static final int PLACES_BITS = 3;
  private static final int[] DAYS_BEFORE_MONTH = {
    0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365
  };
  private static final int DAYS_FROM_YEAR_ONE_TO_1970 = 719_162;

  private ShortCells() {}

  /** The unscaled value of a number of up to eight bytes that has no sign and needs no rounding. */
  static long decimal(byte[] bytes, int start, int end, int scale) {
    long number = number(bytes, start, end);
    int missing = scale - places(number);
    // Eight digits leave room for ten more.
    return number == DECLINED || missing < 0 || missing > 10
        ? DECLINED
        : (number >> PLACES_BITS) * NumberParser.powerOfTen(missing);
  }

  /** The same kind of number, or NaN. Both operands are exact, so the one rounding is right. */
  static double floating(byte[] bytes, int start, int end) {
    long number = number(bytes, start, end);
    return number == DECLINED
        ? Double.NaN
        : (double) (number >> PLACES_BITS) / (double) NumberParser.powerOfTen(places(number));
  }

  /** The days since 1970 of {@code yyyy-MM-dd}. */
  static long date(byte[] bytes, int start, int end) {
    if (end - start != "yyyy-MM-dd".length()
        || bytes[start + 4] != '-'
        || bytes[start + 7] != '-') {
      return DECLINED;
    }
    long head = ByteSearch.word(bytes, start);
    long tail = ByteSearch.word(bytes, start + 2);
    long digits =
        ((head & 0xFFFF_FFFFL) | (head >>> 8 & 0xFFFFL << 32) | (tail & 0xFFFFL << 48)) ^ ZEROS;
    long pairs = pairs(digits);
    int yearsBefore = pair(pairs, 0) * 100 + pair(pairs, 1) - 1;
    int month = pair(pairs, 2);
    int day = pair(pairs, 3);
    if (notDigits(digits) != 0 || (yearsBefore | (month - 1) | (12 - month) | (day - 1)) < 0) {
      return DECLINED;
    }
    int dayOfYear = DAYS_BEFORE_MONTH[month - 1] + day;
    // This declines February 29 too.
    if (dayOfYear > DAYS_BEFORE_MONTH[month]) {
      return DECLINED;
    }
    // From March on, the year's own leap day has passed.
    int years = yearsBefore + (month + 13) / 16;
    return 365L * yearsBefore
        + years / 4
        - years / 100
        + years / 400
        + dayOfYear
        - 1
        - DAYS_FROM_YEAR_ONE_TO_1970;
  }

  /** The seconds since 1970 of {@code yyyy-MM-dd HH:mm:ss}. */
  static long seconds(byte[] bytes, int start, int end) {
    if (end - start != "yyyy-MM-dd HH:mm:ss".length()
        || bytes[start + 10] != ' '
        || bytes[start + 13] != ':'
        || bytes[start + 16] != ':') {
      return DECLINED;
    }
    long days = date(bytes, start, start + 10);
    long time = ByteSearch.word(bytes, start + 11) ^ ZEROS;
    long digits = (time & 0xFFFFL) | (time >>> 8 & 0xFFFFL << 16) | (time >>> 16 & 0xFFFFL << 32);
    long pairs = pairs(digits);
    if (days == DECLINED
        || notDigits(digits) != 0
        || pair(pairs, 0) > 23
        || pair(pairs, 1) > 59
        || pair(pairs, 2) > 59) {
      return DECLINED;
    }
    return ((days * 24 + pair(pairs, 0)) * 60 + pair(pairs, 1)) * 60 + pair(pairs, 2);
  }

  /** The number's digits, above three bits that say how many of them follow its point. */
  private static long number(byte[] bytes, int start, int end) {
    int length = end - start;
    if (length < 1 || length > Long.BYTES || start > bytes.length - Long.BYTES) {
      return DECLINED;
    }
    // The shift drops what follows the cell, and puts zeros before it.
    long digits = (ByteSearch.word(bytes, start) ^ ZEROS) << (Long.SIZE - Byte.SIZE * length);
    long others = notDigits(digits);
    int places = 0;
    if (others != 0) {
      places = Long.numberOfLeadingZeros(others) >>> 3;
      if (Long.bitCount(others) > 1 || places == 0 || bytes[end - places - 1] != '.') {
        return DECLINED;
      }
      long beforePoint = (others >>> 7) - 1;
      digits = (digits & ~beforePoint << Byte.SIZE) | (digits & beforePoint) << Byte.SIZE;
    }
    long pairs = pairs(digits);
    long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000_FFFF_0000_FFFFL;
    return ((fours * 10_000 + (fours >>> 32)) & 0xFFFF_FFFFL) << PLACES_BITS | places;
  }

  private static int places(long number) {
    return (int) number & ((1 << PLACES_BITS) - 1);
  }

  /** Marks, by its high bit, each byte above 9. */
  private static long notDigits(long digits) {
    return ((digits + 0x7676767676767676L) | digits) & 0x8080808080808080L;
  }

  /** Four numbers of two digits each, in sixteen bits apiece. */
  private static long pairs(long digits) {
    return (digits * 10 + (digits >>> 8)) & 0x00FF_00FF_00FF_00FFL;
  }

  private static int pair(long pairs, int index) {
    return (int) (pairs >>> (Short.SIZE * index)) & 0xFF;
  }
}
