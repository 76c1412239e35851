package dev.skep.bench;

import dev.skep.bench.Measurement.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** What an entry's output is held against. */
sealed interface Check {
  /** The rows of the contest's first entry. */
  record SameRows() implements Check {}

  /** As many rows as the first entry, for a peer whose order of NULLs makes LIMIT keep others. */
  record SameRowCounts() implements Check {}

  /** Lines that follow from how the data was made. */
  record Prints(List<String> lines) implements Check {}

  /** Nothing, as no other entry has the same data. */
  record Unchecked() implements Check {}

  /** The verdict when there is no difference. */
  default String passed() {
    return switch (this) {
      case SameRows _ -> "same rows";
      case SameRowCounts _ -> "same row counts";
      case Prints _ -> "as expected";
      case Unchecked _ -> "not compared";
    };
  }

  default List<String> differences(Measurement first, Measurement own) {
    return switch (this) {
      case SameRows _ -> compare(first, own, Answers::difference);
      case SameRowCounts _ -> compare(first, own, Answers::differenceInSize);
      case Prints(List<String> lines) ->
          Answers.difference(lines, own.lines().stream().map(Measurement.Line::text).toList())
              .stream()
              .toList();
      case Unchecked _ -> List.of();
    };
  }

  private static List<String> compare(
      Measurement first,
      Measurement own,
      BiFunction<List<String>, List<String>, Optional<String>> comparison) {
    Map<String, Answer> ours = first.answers();
    Map<String, Answer> theirs = own.answers();
    List<String> differences = new ArrayList<>();
    if (ours.isEmpty() || !ours.keySet().equals(theirs.keySet())) {
      differences.add("answered " + ours.keySet() + " against " + theirs.keySet());
    }
    ours.forEach(
        (query, answer) ->
            comparison
                .apply(answer.rows(), theirs.getOrDefault(query, answer).rows())
                .ifPresent(difference -> differences.add(query + ": " + difference)));
    return differences;
  }
}
