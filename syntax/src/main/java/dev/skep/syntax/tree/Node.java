package dev.skep.syntax.tree;

import dev.skep.core.error.Span;

/** A piece of a statement. */
public interface Node {
  /** Where the user wrote it. */
  Span span();
}
