package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code PARTITION (column = value, column, …)}. */
public record PartitionSpec(Span span, List<Entry> entries) implements Node {
  /**
   * One column.
   *
   * @param operator {@code =}, but in DROP PARTITION also {@code <> < <= > >=} or {@code like}
   * @param value null for a dynamic partition column, or one left open
   */
  public record Entry(Identifier column, String operator, @Nullable Expression value) {}
}
