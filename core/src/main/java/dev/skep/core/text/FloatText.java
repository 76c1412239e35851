package dev.skep.core.text;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * Prints floating-point numbers as Hive does on Java 8 to 18.
 *
 * <p>Java 19 began to print the shortest digits that identify a number. Before, large whole numbers
 * and powers of two could get more ({@code 1.07374182E9}, {@code 1.9999999999999998E23}), and those
 * digits are in users' tables and join keys. All other numbers print alike under both rules.
 */
public final class FloatText {
  private static final int DOUBLE_BITS = 53;
  private static final int FLOAT_BITS = 24;

  private FloatText() {}

  /** The text of a DOUBLE. */
  public static String of(double value) {
    double magnitude = Math.abs(value);
    boolean powerOfTwo = Double.doubleToRawLongBits(value) << 12 == 0;
    boolean ordinary =
        magnitude < 0x1p53 && magnitude >= (powerOfTwo ? 0x1p-10 : Double.MIN_NORMAL);
    if (ordinary || value == 0 || !Double.isFinite(value)) {
      return Double.toString(value);
    }
    return legacy(value, Math.ulp(value), DOUBLE_BITS);
  }

  /** The text of a FLOAT. */
  public static String of(float value) {
    float magnitude = Math.abs(value);
    boolean powerOfTwo = Float.floatToRawIntBits(value) << 9 == 0;
    boolean ordinary = magnitude < 0x1p24 && magnitude >= (powerOfTwo ? 0x1p-4 : Float.MIN_NORMAL);
    if (ordinary || value == 0 || !Float.isFinite(value)) {
      return Float.toString(value);
    }
    return legacy(value, Math.ulp(value), FLOAT_BITS);
  }

  /** The number that the text of a DOUBLE spells, which is what Hive casts to DECIMAL. */
  public static BigDecimal toDecimal(double finite) {
    return new BigDecimal(of(finite));
  }

  /** The number that the text of a FLOAT spells. */
  public static BigDecimal toDecimal(float finite) {
    return new BigDecimal(of(finite));
  }

  private static String legacy(double value, double ulp, int significantBits) {
    double magnitude = Math.abs(value);
    BigDecimal digits =
        magnitude >= 1 && magnitude < 0x1p63
            ? wholeDigits((long) magnitude, Math.getExponent(magnitude) - significantBits - 1)
            : distinguishingDigits(magnitude, ulp);
    return (value < 0 ? "-" : "") + layOut(digits.stripTrailingZeros());
  }

  /** Rounds away as many digits as the bits below the number's precision amount to. */
  private static BigDecimal wholeDigits(long whole, int insignificantBits) {
    long unit = 1;
    int dropped = 0;
    while (insignificantBits > 1 && unit * 10 <= 1L << insignificantBits) {
      unit *= 10;
      dropped++;
    }
    long kept = whole / unit + (dropped > 0 && whole % unit >= unit / 2 ? 1 : 0);
    return BigDecimal.valueOf(kept, -dropped);
  }

  /** Steele and White's method: digits, at least two, until the rest is within the margin. */
  private static BigDecimal distinguishingDigits(double magnitude, double ulp) {
    BigDecimal exact = new BigDecimal(magnitude);
    boolean powerOfTwo = new BigDecimal(magnitude / ulp).toBigInteger().bitCount() == 1;
    BigDecimal margin = new BigDecimal(ulp).multiply(new BigDecimal(powerOfTwo ? "0.25" : "0.5"));
    for (int scale = exact.scale() - exact.precision() + 2; ; scale++) {
      BigInteger digits = exact.scaleByPowerOfTen(scale).toBigInteger();
      BigDecimal below = new BigDecimal(digits, scale);
      BigDecimal above = new BigDecimal(digits.add(BigInteger.ONE), scale);
      BigDecimal down = exact.subtract(below);
      BigDecimal up = above.subtract(exact);
      boolean belowSuffices = down.compareTo(margin) < 0;
      // Java compared strictly only while its terms fitted in a long.
      boolean aboveSuffices = up.compareTo(margin) < (magnitude < 1e26 ? 0 : 1);
      if (belowSuffices && aboveSuffices) {
        int order = down.compareTo(up);
        return order < 0 || (order == 0 && !digits.testBit(0)) ? below : above;
      }
      if (belowSuffices || aboveSuffices) {
        return belowSuffices ? below : above;
      }
    }
  }

  private static String layOut(BigDecimal number) {
    String digits = number.unscaledValue().toString();
    int exponent = digits.length() - number.scale() - 1;
    if (exponent >= -3 && exponent < 7) {
      return number.setScale(Math.max(1, number.scale())).toPlainString();
    }
    return digits.charAt(0)
        + "."
        + (digits.length() > 1 ? digits.substring(1) : "0")
        + "E"
        + exponent;
  }
}
