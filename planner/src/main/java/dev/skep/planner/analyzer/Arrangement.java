package dev.skep.planner.analyzer;

import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.SortKey;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * How rows are arranged, by columns that the plan carries even where no name reaches them.
 *
 * @param requested whether the query asked for the order. One that only a window left behind
 *     reaches {@code collect_list} and scripts, as users count on, but results are not sorted for
 *     its sake.
 */
record Arrangement(List<Column> distribution, List<SortKey> order, boolean requested) {
  static final Arrangement NONE = new Arrangement(List.of(), List.of(), false);

  List<SortKey> requestedOrder() {
    return requested ? order : List.of();
  }

  /** The same order, with its ties broken by one more column. */
  Arrangement thenBy(Column position) {
    return new Arrangement(
        distribution, Plans.concat(order, List.of(SortKey.ascending(position))), requested);
  }

  Arrangement renumbered(UnaryOperator<Column> change) {
    return new Arrangement(
        distribution.stream().map(change).toList(),
        order.stream().map(key -> key.on(change.apply(key.column()))).toList(),
        requested);
  }
}
