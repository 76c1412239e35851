package dev.skep.storage.format;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What to read from a file.
 *
 * @param columns distinct positions in the layout's columns, in the order of the vectors to fill;
 *     none when only the number of rows matters
 * @param predicates hints: rows that fail any of them may be left out, and need not be
 * @param offsets whether one more vector, a BIGINT, takes {@code BLOCK__OFFSET__INSIDE__FILE}
 */
public record ReadRequest(
    List<Integer> columns, List<ColumnPredicate> predicates, boolean offsets) {
  public ReadRequest {
    columns = List.copyOf(columns);
    predicates = List.copyOf(predicates);
  }

  /** Every row of the first {@code count} columns. */
  public static ReadRequest all(int count) {
    return new ReadRequest(IntStream.range(0, count).boxed().toList(), List.of(), false);
  }
}
