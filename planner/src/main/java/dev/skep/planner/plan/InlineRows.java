package dev.skep.planner.plan;

import java.util.List;

/** Rows that the statement spells out, in order. There may be none. */
public record InlineRows(List<Column> output, List<List<Term>> rows) implements Plan {
  /** What a SELECT without FROM reads. */
  public static final InlineRows SINGLE_ROW = new InlineRows(List.of(), List.of(List.of()));

  @Override
  public List<Plan> inputs() {
    return List.of();
  }
}
