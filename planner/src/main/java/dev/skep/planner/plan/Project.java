package dev.skep.planner.plan;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;

/**
 * Computes each output column from the expression at the same position, once for each row. A column
 * that is only passed on stands in both lists.
 */
public record Project(Plan input, List<Column> output, List<Term> terms) implements Plan {
  public Project {
    output = List.copyOf(output);
    terms = List.copyOf(terms);
    checkArgument(output.size() == terms.size(), "a column has no expression");
    for (int index = 0; index < output.size(); index++) {
      checkArgument(
          output.get(index).type().equals(terms.get(index).type()),
          "%s is given another type",
          output.get(index));
    }
  }

  /** The input with just these of its columns, which must all differ. */
  public static Plan keeping(Plan input, List<Column> columns) {
    return input.output().equals(columns)
        ? input
        : new Project(input, columns, List.copyOf(columns));
  }

  @Override
  public List<Plan> inputs() {
    return List.of(input);
  }
}
