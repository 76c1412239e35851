package dev.skep.planner.plan;

import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundWindow;
import java.util.List;
import java.util.OptionalLong;

/** Passes every row on, with one more column for each call. */
public record Windowed(Plan input, List<Call> calls) implements Plan {
  /** One function over the rows of a partition. */
  public record Call(
      Column output,
      Callee function,
      List<Term> arguments,
      List<Column> partitionBy,
      List<SortKey> orderBy,
      Frame frame) {}

  /** What a call computes. */
  public sealed interface Callee {}

  /** An aggregate of the frame's rows, which it sees in the window's order. */
  public record Aggregating(BoundAggregate function, boolean distinct) implements Callee {}

  /** A ranking or navigation function. Of these, only first_value and last_value heed the frame. */
  public record Positional(BoundWindow function, boolean ignoreNulls) implements Callee {}

  /**
   * The rows from {@code start} to {@code end}, as offsets from the current row: negative before
   * it, 0 for the row itself, and empty for unbounded. A RANGE frame with an offset other than 0
   * has one sort key, and counts in its values: numbers, days for a DATE, seconds for a timestamp.
   */
  public record Frame(Unit unit, OptionalLong start, OptionalLong end) {
    public static final Frame WHOLE_PARTITION =
        new Frame(Unit.ROWS, OptionalLong.empty(), OptionalLong.empty());
  }

  /** What a frame's offsets count. */
  public enum Unit {
    ROWS,
    RANGE
  }

  @Override
  public List<Column> output() {
    return Plans.concat(input.output(), calls.stream().map(Call::output).toList());
  }

  @Override
  public List<Plan> inputs() {
    return List.of(input);
  }
}
