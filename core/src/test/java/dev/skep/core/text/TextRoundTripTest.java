package dev.skep.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.type.DecimalType;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The hand-written parsers and printers against the JDK's, on seeded random values. */
class TextRoundTripTest {
  private static final int ROUNDS = 5_000;

  private final Random random = new Random(1);
  private final NumberParser numbers = new NumberParser();

  @Test
  void integersPrintAndParseAsJavaDoes() {
    for (int round = 0; round < ROUNDS; round++) {
      long value = round == 0 ? Long.MIN_VALUE : random.nextLong() >> random.nextInt(64);
      TextBuffer text = new TextBuffer().appendLong(value);
      assertThat(text).hasToString(Long.toString(value));
      assertThat(numbers.parseInteger(text.array(), 0, text.length(), 32))
          .isEqualTo(value == (int) value);
      assertThat(numbers.parseInteger(text.array(), 0, text.length(), 64)).isTrue();
      assertThat(numbers.longValue()).isEqualTo(value);
    }
  }

  @Test
  void decimalsRoundAsBigDecimalDoes() {
    for (int round = 0; round < ROUNDS; round++) {
      BigDecimal value = randomDecimal();
      int precision = 1 + random.nextInt(DecimalType.MAX_SHORT_PRECISION);
      DecimalType type = new DecimalType(precision, random.nextInt(precision + 1));
      TextBuffer text =
          new TextBuffer().appendDecimal(value.unscaledValue().longValue(), value.scale());
      assertThat(text).hasToString(value.toPlainString());
      boolean fits = numbers.parseShortDecimal(text.array(), 0, text.length(), type);
      assertThat(fits ? BigDecimal.valueOf(numbers.longValue(), type.scale()) : null)
          .as("%s as %s", value, type)
          .isEqualTo(type.fit(value));
    }
  }

  @Test
  void floatingPointNumbersParseAsJavaDoes() {
    for (int round = 0; round < ROUNDS; round++) {
      String spelling = randomDecimal().toPlainString();
      byte[] text = spelling.getBytes(UTF_8);
      assertThat(numbers.parseDouble(text, 0, text.length)).isTrue();
      assertThat(numbers.doubleValue()).isEqualTo(Double.parseDouble(spelling));
      assertThat(numbers.parseFloat(text, 0, text.length)).isTrue();
      assertThat(numbers.doubleValue()).isEqualTo(Float.parseFloat(spelling));
    }
  }

  @Test
  void floatingPointNumbersReadBackFromTheirText() {
    for (int round = 0; round < ROUNDS; round++) {
      double value = Double.longBitsToDouble(random.nextLong());
      float single = Float.intBitsToFloat(random.nextInt());
      assertThat(Double.valueOf(FloatText.of(value))).isEqualTo(Double.valueOf(value));
      assertThat(Float.valueOf(FloatText.of(single))).isEqualTo(Float.valueOf(single));
    }
  }

  @Test
  void timestampsReadBackFromTheirText() {
    TimeParser times = new TimeParser();
    for (int round = 0; round < ROUNDS; round++) {
      long second =
          random.nextLong(
              Instant.parse("0001-01-01T00:00:00Z").getEpochSecond(),
              Instant.parse("9999-12-31T23:59:59Z").getEpochSecond());
      int nanos = random.nextInt(1000) * (int) NumberParser.powerOfTen(random.nextInt(7));
      TextBuffer text = new TextBuffer().appendTimestamp(second, nanos);
      assertThat(Instant.parse(text.toString().replace(' ', 'T') + "Z"))
          .isEqualTo(Instant.ofEpochSecond(second, nanos));
      assertThat(times.parseTimestamp(text.array(), 0, text.length())).isTrue();
      assertThat(times.epochSecond()).isEqualTo(second);
      assertThat(times.nanos()).isEqualTo(nanos);
    }
  }

  private BigDecimal randomDecimal() {
    return BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(21));
  }
}
