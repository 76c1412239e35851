package dev.skep.planner.plan;

import java.util.List;

/**
 * A relational operator. There is no node that sorts, since engines forget a subquery's order: what
 * depends on order ({@link Output}, {@link Limit}, {@link Script}, aggregates and windows) names
 * its own sort keys. Where those are empty, rows that came from a {@link Scan} or {@link
 * InlineRows} through nothing but filters, projections, generators, limits and UNION ALL keep the
 * order of the files.
 *
 * <p>A node may have no output columns, as under {@code count(*)}; its rows still count.
 */
public sealed interface Plan
    permits Scan,
        InlineRows,
        SharedScan,
        Filter,
        Project,
        Join,
        Aggregate,
        Windowed,
        Limit,
        SetOperation,
        Generate,
        Script {
  List<Column> output();

  /** The plans directly below this one, apart from subqueries in its terms. */
  List<Plan> inputs();
}
