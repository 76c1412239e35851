package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import dev.skep.core.type.Type;
import org.jspecify.annotations.Nullable;

/** {@code name type [COMMENT '…']}. Constraints written on a column are listed with the table's. */
public record ColumnDefinition(Span span, Identifier name, Type type, @Nullable String comment)
    implements Node {}
