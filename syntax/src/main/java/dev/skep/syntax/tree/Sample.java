package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;

/** A TABLESAMPLE clause. */
public sealed interface Sample extends Node {
  /** {@code BUCKET number OUT OF count [ON keys]}; buckets are numbered from 1. */
  record Bucket(Span span, int number, int count, List<Expression> keys) implements Sample {}

  /** {@code n PERCENT}. */
  record Percent(Span span, double percent) implements Sample {}

  /** {@code n ROWS}. */
  record Rows(Span span, long rows) implements Sample {}

  /** A size such as {@code 100M}. */
  record Size(Span span, long bytes) implements Sample {}
}
