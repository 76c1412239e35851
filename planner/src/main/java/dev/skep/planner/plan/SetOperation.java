package dev.skep.planner.plan;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;

/**
 * Combines inputs whose columns match the output's by position and type. Only UNION ALL has more
 * than two.
 */
public record SetOperation(Kind kind, List<Plan> inputs, List<Column> output) implements Plan {
  /** How the inputs are combined. UNION DISTINCT is an {@link Aggregate} over UNION ALL. */
  public enum Kind {
    UNION_ALL,
    INTERSECT,
    INTERSECT_ALL,
    EXCEPT,
    EXCEPT_ALL
  }

  public SetOperation {
    inputs = List.copyOf(inputs);
    for (Plan input : inputs) {
      checkArgument(
          Plans.types(input.output()).equals(Plans.types(output)), "inputs differ in type");
    }
  }
}
