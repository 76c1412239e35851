package dev.skep.planner.plan;

import dev.skep.functions.BoundAggregate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Gives one row for each group: its keys, the grouping id if there is one, and the measures. With
 * no keys there is exactly one group, even of no rows. With no measures it is DISTINCT.
 */
public record Aggregate(
    Plan input, List<Column> keys, Optional<GroupingSets> groupingSets, List<Measure> measures)
    implements Plan {
  /**
   * Groups once for each set. A key that is not in the set is NULL in the output, though the
   * measures still see its value.
   *
   * @param id a BIGINT with a bit for each key, the last key lowest, set where the set lacks the
   *     key
   */
  public record GroupingSets(List<List<Column>> sets, Column id) {}

  /**
   * One aggregate function. {@code count(*)} has no arguments.
   *
   * @param order in which the function must see the rows; empty where any order will do
   */
  public record Measure(
      Column output,
      BoundAggregate function,
      List<Term> arguments,
      boolean distinct,
      List<SortKey> order) {}

  public static Aggregate distinct(Plan input) {
    return new Aggregate(input, input.output(), Optional.empty(), List.of());
  }

  @Override
  public List<Column> output() {
    List<Column> output = new ArrayList<>(keys);
    groupingSets.ifPresent(sets -> output.add(sets.id()));
    measures.forEach(measure -> output.add(measure.output()));
    return output;
  }

  @Override
  public List<Plan> inputs() {
    return List.of(input);
  }
}
