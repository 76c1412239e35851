package dev.skep.format.records.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.format.records.bytes.Slices;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lines are what {@link String#lines} says they are, however the file is cut. */
class LineReaderTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 64, 1000})
  void eachLineBelongsToOneSplit(int splitSize) throws IOException {
    String text = randomText(splitSize, 1500, 6);
    List<String> lines = new ArrayList<>();

    for (int start = 0; start < text.length(); start += splitSize) {
      lines.addAll(read(text, LineLayout.PLAIN, start, start + splitSize));
    }

    assertThat(lines).isEqualTo(text.lines().toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 50, 200_000})
  void linesCrossBuffersAndBatches(int typicalLength) throws IOException {
    String text = randomText(typicalLength, 900_000, typicalLength);
    List<String> lines = text.lines().toList();

    List<String> read = read(text, new LineLayout(new byte[0], 2, 1, false), 0, Long.MAX_VALUE);

    assertThat(read.equals(lines.subList(2, lines.size() - 1))).isTrue();
  }

  @Test
  void aDelimiterOfSeveralBytesLeavesLineBreaksAlone() throws IOException {
    LineLayout layout = new LineLayout("|$".getBytes(ISO_8859_1), 0, 0, false);

    assertThat(read("a\nb|$||$|$c|", layout, 0, Long.MAX_VALUE))
        .containsExactly("a\nb", "|", "", "c|");
  }

  @Test
  void aHeaderAndFooterCountEmptyLines() throws IOException {
    LineLayout layout = new LineLayout(new byte[0], 2, 1, true);

    assertThat(read("\nhead\na\n\nb\n\n", layout, 0, Long.MAX_VALUE)).containsExactly("a", "b");
    assertThat(read("one\ntwo\n", layout, 0, Long.MAX_VALUE)).isEmpty();
  }

  /** It has the control characters that the search for line ends takes for them at first. */
  private static String randomText(long seed, int length, int typicalLineLength) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    while (text.length() < length) {
      boolean ends = random.nextInt(typicalLineLength) == 0;
      text.append(
          ends
              ? List.of("\n", "\r", "\r\n").get(random.nextInt(3))
              : "abcdÿ\t\13\f\16\17".charAt(random.nextInt(10)));
    }
    return text.toString();
  }

  private static List<String> read(String text, LineLayout layout, int start, long end)
      throws IOException {
    byte[] bytes = text.substring(start).getBytes(ISO_8859_1);
    List<String> lines = new ArrayList<>();
    try (LineReader reader = new LineReader(new ByteArrayInputStream(bytes), layout, start, end)) {
      for (Slices batch = reader.next(); batch.count() > 0; batch = reader.next()) {
        for (int line = 0; line < batch.count(); line++) {
          lines.add(new String(batch.bytes(), batch.start(line), batch.length(line), ISO_8859_1));
        }
      }
    }
    return lines;
  }
}
