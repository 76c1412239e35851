package dev.skep.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;

/** Numbers as the reports show them. */
final class Figures {
  private static final MathContext DIGITS = new MathContext(3);

  private Figures() {}

  static double seconds(Duration time) {
    return time.toNanos() / 1e9;
  }

  static String format(double number) {
    return BigDecimal.valueOf(number).round(DIGITS).stripTrailingZeros().toPlainString();
  }
}
