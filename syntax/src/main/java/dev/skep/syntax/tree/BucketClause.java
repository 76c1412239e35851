package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;

/** {@code CLUSTERED BY (columns) [SORTED BY (…)] INTO count BUCKETS}. */
public record BucketClause(
    Span span, List<Identifier> columns, List<SortColumn> sortedBy, int count) implements Node {
  /** A column that each bucket is sorted by. */
  public record SortColumn(Identifier column, boolean descending, SortItem.Nulls nulls) {}
}
