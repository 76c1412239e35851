package dev.skep.functions.datetime;

import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.value.Bytes;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DigitTemplateTest {
  private static final List<String> PATTERNS =
      List.of("yyyy-MM-dd HH:mm:ss", "yyyyMMdd", "dd/MM/yyyy HH", "yyyy年MM月dd日");

  @Test
  void printsAndReadsAsBothOfJavasFormattersDo() {
    Random random = new Random(1);
    for (String pattern : PATTERNS) {
      DigitTemplate template = DigitTemplate.compile(Bytes.of(pattern));
      List<PatternDialect> dialects =
          List.of(
              PatternDialect.Modern.compile(pattern, ResolverStyle.SMART, UTC),
              PatternDialect.Legacy.compile(pattern, UTC));
      for (int round = 0; round < 1000; round++) {
        ZonedDateTime time =
            Instant.ofEpochSecond(random.nextLong(-2_000_000_000L, 250_000_000_000L)).atZone(UTC);
        Bytes printed = template.format(time.toLocalDateTime());
        byte[] spoilt = printed.toByteArray();
        spoilt[random.nextInt(spoilt.length)] = (byte) ('0' + random.nextInt(11));
        LocalDateTime read = template.parse(Bytes.wrap(spoilt));

        for (PatternDialect dialect : dialects) {
          assertThat(printed).hasToString(dialect.format(time));
          assertThat(template.parse(printed).toEpochSecond(UTC)).isEqualTo(dialect.parse(printed));
          if (read != null) {
            assertThat(read.toEpochSecond(UTC)).isEqualTo(dialect.parse(Bytes.wrap(spoilt)));
          }
        }
      }
    }
  }
}
