package dev.skep.syntax.tree;

import dev.skep.core.error.Span;

/** One statement of a script, grouped by what it takes to run it. */
public sealed interface Statement extends Node
    permits DataStatement,
        Definition,
        Inspection,
        StorageStatement,
        AccessStatement,
        Command,
        Statement.Unsupported {
  /**
   * Valid HiveQL that Skep recognises only to refuse it by name.
   *
   * @param feature what it is, such as {@code UPDATE} or {@code CREATE MATERIALIZED VIEW}
   */
  record Unsupported(Span span, String feature) implements Statement {}
}
