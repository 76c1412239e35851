package dev.skep.format.records.delimited;

import static dev.skep.format.records.delimited.ShortCells.DECLINED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Whatever the short cuts accept means what the JDK says it does. */
class ShortCellsTest {
  private static final String NEAR_DIGITS =
      "0123456789012345678901234567890123456789..-/: eº\u00ff\0";

  private final Random random = new Random(1);

  @Test
  void numbers() {
    int accepted = 0;
    for (int round = 0; round < 50_000; round++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(10), 0, NEAR_DIGITS.length())
          .forEach(index -> text.append(NEAR_DIGITS.charAt(index)));
      int scale = random.nextInt(13);
      long unscaled = ShortCells.decimal(among(text), 1, 1 + text.length(), scale);
      double floating = ShortCells.floating(among(text), 1, 1 + text.length());
      if (unscaled != DECLINED) {
        assertThat(BigDecimal.valueOf(unscaled, scale)).isEqualByComparingTo(text.toString());
        accepted++;
      }
      if (!Double.isNaN(floating)) {
        assertThat(floating).isEqualTo(Double.parseDouble(text.toString()));
      }
    }
    assertThat(accepted).isGreaterThan(10_000);
  }

  @Test
  void datesAndTimes() {
    DateTimeFormatter format =
        DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss").withResolverStyle(ResolverStyle.STRICT);
    int accepted = 0;
    for (int round = 0; round < 50_000; round++) {
      LocalDateTime time =
          LocalDateTime.of(0, 1, 1, 0, 0).plusSeconds(random.nextLong(9999L * 365 * 86_400));
      StringBuilder text = new StringBuilder(format.format(time));
      text.setCharAt(
          random.nextInt(text.length()), NEAR_DIGITS.charAt(random.nextInt(NEAR_DIGITS.length())));
      long days = ShortCells.date(among(text), 1, 11);
      long seconds = ShortCells.seconds(among(text), 1, 20);
      if (days != DECLINED) {
        assertThat(days).isEqualTo(LocalDate.parse(text.substring(0, 10)).toEpochDay());
      }
      if (seconds != DECLINED) {
        assertThat(seconds)
            .isEqualTo(LocalDateTime.parse(text, format).toEpochSecond(ZoneOffset.UTC));
        accepted++;
      }
    }
    assertThat(accepted).isGreaterThan(10_000);
  }

  /** The text from position 1, between digits that are not part of it. */
  private static byte[] among(CharSequence text) {
    return ("7" + text + "77777777").getBytes(ISO_8859_1);
  }
}
