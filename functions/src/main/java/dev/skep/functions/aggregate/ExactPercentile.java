package dev.skep.functions.aggregate;

import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import org.jspecify.annotations.Nullable;

/** Counts each distinct number, so that its size follows their variety and not the group's rows. */
final class ExactPercentile implements Accumulator {
  private final int position;

  private final boolean discrete;
  private final boolean descending;
  private final Tally tally = new Tally();

  /** Unless they are a constant, they come from the first row that has any, as in Hive. */
  private @Nullable Fractions fractions;

  ExactPercentile(
      int position, @Nullable Fractions fractions, boolean discrete, boolean descending) {
    this.position = position;
    this.fractions = fractions;
    this.discrete = discrete;
    this.descending = descending;
  }

  @Override
  public void add(Batch arguments, int row) {
    if (fractions == null) {
      fractions = Fractions.of(arguments.column(1 - position).get(row));
    }
    if (!arguments.column(position).isNull(row)) {
      tally.add(arguments.column(position).getDouble(row));
    }
  }

  @Override
  public void merge(Accumulator other) {
    ExactPercentile that = (ExactPercentile) other;
    tally.addAll(that.tally);
    if (fractions == null) {
      fractions = that.fractions;
    }
  }

  @Override
  public @Nullable Object result() {
    tally.settle();
    return tally.total() == 0 || fractions == null ? null : fractions.map(this::percentile);
  }

  private double percentile(double fraction) {
    double rank = (double) (tally.total() - 1) * fraction;
    double before = Math.floor(rank);
    double after = Math.ceil(rank);
    double first = valueAt((long) before);
    double second = valueAt((long) after);
    return discrete || first == second ? second : (after - rank) * first + (rank - before) * second;
  }

  private double valueAt(long rank) {
    long rest = descending ? tally.total() - 1 - rank : rank;
    int index = 0;
    while (rest >= tally.count(index)) {
      rest -= tally.count(index++);
    }
    return tally.value(index);
  }
}
