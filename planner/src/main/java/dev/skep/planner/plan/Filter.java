package dev.skep.planner.plan;

import static com.google.common.base.Preconditions.checkArgument;

import dev.skep.core.type.PrimitiveType;
import java.util.List;

/** Keeps the rows for which the condition is TRUE; FALSE and NULL both drop the row. */
public record Filter(Plan input, Term condition) implements Plan {
  public Filter {
    checkArgument(
        condition.type() == PrimitiveType.BOOLEAN, "filter condition is %s", condition.type());
  }

  @Override
  public List<Column> output() {
    return input.output();
  }

  @Override
  public List<Plan> inputs() {
    return List.of(input);
  }
}
