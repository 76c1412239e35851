package dev.skep.planner.plan;

import java.util.List;

/** Skips {@code offset} rows in the given order, and keeps the next {@code count}. */
public record Limit(Plan input, List<SortKey> order, long offset, long count) implements Plan {
  @Override
  public List<Column> output() {
    return input.output();
  }

  @Override
  public List<Plan> inputs() {
    return List.of(input);
  }
}
