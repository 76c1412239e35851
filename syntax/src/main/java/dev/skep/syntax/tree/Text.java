package dev.skep.syntax.tree;

import dev.skep.core.error.Span;

/** A string literal where the grammar takes no expression, such as a path; escapes are resolved. */
public record Text(Span span, String value) implements Node {}
