package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The clauses that arrange and cut a query's rows. Which of them go together is not checked here.
 */
public record Ordering(
    List<SortItem> orderBy,
    List<Expression> clusterBy,
    List<Expression> distributeBy,
    List<SortItem> sortBy,
    @Nullable Limit limit) {
  /** None of the clauses. */
  public static final Ordering NONE =
      new Ordering(List.of(), List.of(), List.of(), List.of(), null);

  /** {@code LIMIT count [OFFSET offset]} or {@code LIMIT offset, count}. */
  public record Limit(Span span, long count, long offset) implements Node {}

  /** Whether none of the clauses was written. */
  public boolean isEmpty() {
    return orderBy.isEmpty()
        && clusterBy.isEmpty()
        && distributeBy.isEmpty()
        && sortBy.isEmpty()
        && limit == null;
  }
}
