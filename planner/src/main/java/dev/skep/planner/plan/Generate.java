package dev.skep.planner.plan;

import dev.skep.functions.BoundTableFunction;
import java.util.List;
import java.util.Optional;

/**
 * Joins each input row to the rows that a table function makes of it.
 *
 * @param generated one column for each field of the function's output
 * @param outer whether an input row that makes no rows is kept, with NULLs
 * @param position a BIGINT that grows with each row made of one input row, where it is needed
 */
public record Generate(
    Plan input,
    BoundTableFunction function,
    List<Term> arguments,
    List<Column> generated,
    boolean outer,
    Optional<Column> position)
    implements Plan {
  @Override
  public List<Column> output() {
    return Plans.concat(input.output(), Plans.concat(generated, position.stream().toList()));
  }

  @Override
  public List<Plan> inputs() {
    return List.of(input);
  }
}
