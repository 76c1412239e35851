package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;

/**
 * A GROUP BY clause.
 *
 * @param keys the keys; for GROUPING SETS with no key list in front, and for {@code GROUP BY ()},
 *     it is empty
 * @param sets the grouping sets, when the kind is {@link Kind#GROUPING_SETS}
 */
public record GroupBy(Span span, Kind kind, List<Expression> keys, List<List<Expression>> sets)
    implements Node {
  /** Which sets of the keys rows are grouped by. */
  public enum Kind {
    PLAIN,
    ROLLUP,
    CUBE,
    GROUPING_SETS
  }
}
