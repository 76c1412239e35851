package dev.skep.metastore.service;

import dev.skep.catalog.PartitionFilter;
import java.util.List;
import java.util.function.Predicate;

/**
 * A client's condition on the values of a partition.
 *
 * @param narrowing what the catalog can answer from an index; all that pass the test meet it
 */
record Filter(Predicate<List<String>> test, PartitionFilter narrowing) {
  static Filter of(Predicate<List<String>> test) {
    return new Filter(test, PartitionFilter.ALL);
  }

  Filter and(Filter other) {
    PartitionFilter both = narrowing;
    for (PartitionFilter.Condition condition : other.narrowing().conditions()) {
      both = both.and(condition);
    }
    return new Filter(test.and(other.test()), both);
  }

  /** Spark spells IN as a chain of thousands of these, so they are not nested. */
  static Filter anyOf(List<Filter> choices) {
    return choices.size() == 1
        ? choices.getFirst()
        : of(values -> choices.stream().anyMatch(choice -> choice.test().test(values)));
  }
}
