package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What follows OVER. DISTRIBUTE BY, SORT BY and CLUSTER BY are read as partitioning and order.
 *
 * @param base the named window that supplies the parts missing here
 */
public record Window(
    Span span,
    @Nullable Identifier base,
    List<Expression> partitionBy,
    List<SortItem> orderBy,
    @Nullable Frame frame)
    implements Node {
  /** {@code ROWS} or {@code RANGE}. A frame written with only a start ends at the current row. */
  public record Frame(Span span, boolean rows, Bound start, Bound end) implements Node {}

  /** One end of a frame. The offset is 0 unless the kind is PRECEDING or FOLLOWING. */
  public record Bound(Kind kind, int offset) {
    /** Where the end lies, from first to last. */
    public enum Kind {
      UNBOUNDED_PRECEDING,
      PRECEDING,
      CURRENT_ROW,
      FOLLOWING,
      UNBOUNDED_FOLLOWING
    }
  }

  /** An entry of the WINDOW clause. */
  public record Named(Identifier name, Window window) {}
}
