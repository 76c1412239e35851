package dev.skep.functions.aggregate;

import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import org.jspecify.annotations.Nullable;

/** Counts each distinct number, so that its size follows their variety and not the group's rows. */
final class ExactPercentile implements Accumulator {
  private final int position;
  private final transient Fractions fractions;
  private final boolean discrete;
  private final boolean descending;
  private final Tally tally = new Tally();

  ExactPercentile(int position, Fractions fractions, boolean discrete, boolean descending) {
    this.position = position;
    this.fractions = fractions;
    this.discrete = discrete;
    this.descending = descending;
  }

  @Override
  public void add(Batch arguments, int row) {
    if (!arguments.column(position).isNull(row)) {
      tally.add(arguments.column(position).getDouble(row));
    }
  }

  @Override
  public void merge(Accumulator other) {
    tally.addAll(((ExactPercentile) other).tally);
  }

  @Override
  public @Nullable Object result() {
    tally.settle();
    return tally.total() == 0 ? null : fractions.map(this::percentile);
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
