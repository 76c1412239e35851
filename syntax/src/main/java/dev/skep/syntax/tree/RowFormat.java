package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.Collections;
import java.util.LinkedHashMap;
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
      implements RowFormat {
    /** The SerDe properties that the clauses stand for. */
    public Map<String, String> serdeProperties() {
      Map<String, String> properties = new LinkedHashMap<>();
      put(properties, "field.delim", fields);
      put(properties, "serialization.format", fields);
      put(properties, "escape.delim", escape);
      put(properties, "collection.delim", collectionItems);
      put(properties, "mapkey.delim", mapKeys);
      put(properties, "line.delim", lines);
      put(properties, "serialization.null.format", nullFormat);
      return Collections.unmodifiableMap(properties);
    }

    private static void put(Map<String, String> properties, String key, @Nullable Text value) {
      if (value != null) {
        properties.put(key, value.value());
      }
    }
  }

  /** {@code ROW FORMAT SERDE 'class' [WITH SERDEPROPERTIES (…)]}. */
  record SerDe(Span span, Text className, Map<String, String> properties) implements RowFormat {}
}
