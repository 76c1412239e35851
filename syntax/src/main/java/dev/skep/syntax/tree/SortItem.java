package dev.skep.syntax.tree;

import dev.skep.core.error.Span;

/** A key of ORDER BY or SORT BY. */
public record SortItem(Span span, Expression key, boolean descending, Nulls nulls) implements Node {
  /** {@code NULLS FIRST} or {@code NULLS LAST}. Where neither is written, a setting decides. */
  public enum Nulls {
    UNSPECIFIED,
    FIRST,
    LAST
  }
}
