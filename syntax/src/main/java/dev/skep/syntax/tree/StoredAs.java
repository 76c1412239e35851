package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A STORED AS or STORED BY clause. */
public sealed interface StoredAs extends Node {
  /** {@code STORED AS ORC} and the like. */
  record Named(Span span, Identifier format) implements StoredAs {}

  /** {@code INPUTFORMAT 'class' OUTPUTFORMAT 'class'}; only ALTER TABLE adds {@code SERDE}. */
  record Classes(Span span, Text inputFormat, Text outputFormat, @Nullable Text serDe)
      implements StoredAs {}

  /** {@code STORED BY 'class' [WITH SERDEPROPERTIES (…)]}, or a handler's short name. */
  record Handler(Span span, Text handler, Map<String, String> properties) implements StoredAs {}
}
