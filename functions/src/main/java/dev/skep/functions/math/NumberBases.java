package dev.skep.functions.math;

import dev.skep.core.value.Bytes;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Integers written in other bases. */
final class NumberBases {
  private NumberBases() {}

  @Scalar(name = "bin", doc = "Writes a BIGINT in base 2, as 64 bits if it is negative.")
  @Example(sql = "bin(13)", result = "1101")
  static String bin(long number) {
    return Long.toBinaryString(number);
  }

  @Scalar(
      name = "conv",
      doc =
          "Rewrites a number from one base to another, each from 2 to 36, up to its first invalid digit. "
              + "The number has 64 bits, and a sign only if the new base is given as negative.")
  @Example(sql = "conv('ff', 16, 10)", result = "255")
  @Example(sql = "conv(-10, 10, -16)", result = "-A")
  @Example(sql = "conv(-1, 10, 16)", result = "FFFFFFFFFFFFFFFF")
  static @Nullable String conv(Bytes number, int fromBase, int toBase) {
    if (!isBase(fromBase) || !isBase(Math.abs(toBase)) || number.isEmpty()) {
      return null;
    }
    boolean negative = number.byteAt(0) == '-';
    long value = readUnsigned(negative ? number.slice(1, number.length()) : number, fromBase);
    if (toBase > 0) {
      long bits = !negative ? value : value < 0 ? -1 : -value;
      return Long.toUnsignedString(bits, toBase).toUpperCase(Locale.ROOT);
    }
    return (negative || value < 0 ? "-" : "")
        + Long.toUnsignedString(Math.abs(value), -toBase).toUpperCase(Locale.ROOT);
  }

  /**
   * Beyond 64 bits a number reads as all ones, unless its top bit is set by then: that one wraps.
   */
  private static long readUnsigned(Bytes digits, int base) {
    long value = 0;
    for (int index = 0; index < digits.length(); index++) {
      int digit = Character.digit(digits.byteAt(index), base);
      if (digit < 0) {
        break;
      }
      if (value > Long.divideUnsigned(-1L - digit, base)) {
        return -1;
      }
      value = value * base + digit;
    }
    return value;
  }

  private static boolean isBase(int base) {
    return base >= Character.MIN_RADIX && base <= Character.MAX_RADIX;
  }
}
