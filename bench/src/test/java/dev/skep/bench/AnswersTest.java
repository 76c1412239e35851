package dev.skep.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class AnswersTest {
  @Test
  void allowsForOrderAndForRoundedQuotients() {
    assertThat(
            Answers.difference(
                List.of("b\t0.333333", "a\t10.50"), List.of("a\t10.5", "b\t0.3333333333333333")))
        .isEmpty();
  }

  @Test
  void findsWrongCentsNullsAndMissingRows() {
    assertThat(Answers.difference(List.of("10.50"), List.of("10.51")))
        .contains("[10.50] against [10.51]");
    assertThat(Answers.difference(List.of("0"), List.of("NULL"))).isPresent();
    assertThat(Answers.difference(List.of("a"), List.of("a", "a"))).contains("1 rows against 2");
  }
}
