package dev.skep.planner.plan;

import java.util.List;

/**
 * Reads the {@link Shared} rows with this id, in the order in which they were made.
 *
 * @param sources for each output column, the column of the shared plan that it reads
 */
public record SharedScan(int id, List<Column> sources, List<Column> output) implements Plan {
  @Override
  public List<Plan> inputs() {
    return List.of();
  }
}
