package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A ROW FORMAT clause. */
public sealed interface RowFormat extends Node {
  /** {@code ROW FORMAT DELIMITED}, with the clauses that were written. */
  record Delimited(
      Span span,
      @Nullable Text fields,
      @Nullable Text escape,
      @Nullable Text collectionItems,
      @Nullable Text mapKeys,
      @Nullable Text lines,
      @Nullable Text nullFormat)
      implements RowFormat {}

  /** {@code ROW FORMAT SERDE 'class' [WITH SERDEPROPERTIES (…)]}. */
  record SerDe(Span span, Text className, Map<String, String> properties) implements RowFormat {}
}
