package dev.skep.planner.plan;

import java.util.List;

/**
 * Rows that leave the engine, for a client or for files.
 *
 * @param columns those of the plan's output that are wanted, in order; one may stand twice
 */
public record Output(Plan plan, List<Column> columns, List<SortKey> order) {
  public Output on(Plan other) {
    return new Output(other, columns, order);
  }
}
