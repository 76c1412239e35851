package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import dev.skep.core.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * {@code name type [COMMENT '…']}. Constraints written on a column are listed with the table's.
 *
 * @param spelledType the type with its struct fields in the letter case that was typed
 */
public record ColumnDefinition(
    Span span, Identifier name, Type type, Type spelledType, @Nullable String comment)
    implements Node {
  public ColumnDefinition(Span span, Identifier name, Type type, @Nullable String comment) {
    this(span, name, type, type, comment);
  }
}
