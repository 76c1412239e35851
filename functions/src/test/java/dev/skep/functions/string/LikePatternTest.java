package dev.skep.functions.string;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.value.Bytes;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LikePatternTest {
  private static final List<String> CHARACTERS = List.of("a", "a", "b", "中", "😀", "%", "\n");
  private static final List<String> PATTERN_PARTS =
      List.of("a", "b", "中", "\\%", "%", "%", "_", "_");
  private static final Map<String, String> AS_REGEX = Map.of("\\%", "%", "%", ".*", "_", ".");

  @Test
  void agreesWithTheRegularExpressionThatAPatternStandsFor() {
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      String text = String.join("", pick(CHARACTERS, random));
      List<String> parts = pick(PATTERN_PARTS, random);
      String regex =
          parts.stream()
              .map(part -> AS_REGEX.getOrDefault(part, part))
              .collect(joining("", "(?s)", ""));

      assertThat(LikePattern.compile(Bytes.of(String.join("", parts))).matches(Bytes.of(text)))
          .as("%s LIKE %s", text, parts)
          .isEqualTo(text.matches(regex));
    }
  }

  private static List<String> pick(List<String> choices, Random random) {
    return random.ints(random.nextInt(7), 0, choices.size()).mapToObj(choices::get).toList();
  }
}
