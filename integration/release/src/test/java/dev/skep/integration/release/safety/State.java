package dev.skep.integration.release.safety;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a new session finds.
 *
 * @param tables the tables with their partitions and rows
 * @param files every folder and file, hidden ones too, once the session has read the tables
 * @param trash the entries and their files, without the names that hold the time
 */
record State(List<String> tables, List<String> files, List<String> trash) {
  State withoutTrash() {
    return new State(tables, files, List.of());
  }

  void assertIsOneOf(String occasion, State... allowed) {
    if (!List.of(allowed).contains(this)) {
      throw new AssertionError(
          occasion + ": " + Arrays.stream(allowed).map(this::differenceFrom).toList());
    }
  }

  private String differenceFrom(State other) {
    return "\nmissing %s, unexpected %s"
        .formatted(
            Multisets.difference(other.facts(), facts()),
            Multisets.difference(facts(), other.facts()));
  }

  private Multiset<String> facts() {
    return HashMultiset.create(Stream.of(tables, files, trash).flatMap(List::stream).toList());
  }
}
