package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an INSERT writes. */
public sealed interface Destination extends Node {
  /** Whether it is INSERT OVERWRITE rather than INSERT INTO. */
  boolean overwrite();

  /**
   * A table.
   *
   * @param columns the column list; empty without one
   */
  record Table(
      Span span,
      boolean overwrite,
      TableName name,
      @Nullable PartitionSpec partition,
      boolean ifNotExists,
      List<Identifier> columns)
      implements Destination {}

  /** {@code [LOCAL] DIRECTORY 'path' [ROW FORMAT …] [STORED AS …]}. */
  record Directory(
      Span span,
      boolean overwrite,
      boolean local,
      Text path,
      @Nullable RowFormat rowFormat,
      @Nullable StoredAs storedAs)
      implements Destination {}
}
