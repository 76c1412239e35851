package dev.skep.planner.plan;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * All the rows that one statement makes.
 *
 * @param shared each of these reads only the ones before it
 * @param outputs one for a query, and one for each target of an INSERT
 */
public record Job(List<Shared> shared, List<Output> outputs) {
  public Job {
    shared = List.copyOf(shared);
    outputs = List.copyOf(outputs);
  }

  /** Visits every node of every plan. */
  public void walk(Consumer<Plan> visitor) {
    shared.forEach(rows -> Plans.walk(rows.plan(), visitor));
    outputs.forEach(output -> Plans.walk(output.plan(), visitor));
  }

  /** The same job with each plan changed, the shared ones first. */
  public Job replace(UnaryOperator<Plan> change) {
    return new Job(
        shared.stream().map(rows -> rows.on(change.apply(rows.plan()))).toList(),
        outputs.stream().map(output -> output.on(change.apply(output.plan()))).toList());
  }
}
