package dev.skep.functions.aggregate;

import dev.skep.core.value.StructValue;
import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import dev.skep.functions.number.Doubles;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ben-Haim and Tom-Tov's streaming histogram: each distinct number is a bin, and when there are too
 * many the closest two become one.
 */
final class Histogram implements Accumulator {
  /**
   * Up to this many bins are joined after each row, as Hive does, which gives its very bins. More
   * would make each row slow, so they may grow to twice their number and are joined in rounds.
   */
  private static final int FEW_BINS = 256;

  /** Hive's seed for choosing among equal gaps. */
  private static final long SEED = 31_183;

  private final int limit;
  private final transient Function<Histogram, @Nullable Object> finish;
  private final Tally tally = new Tally();
  private final transient Random ties = new Random(SEED);

  Histogram(int limit, Function<Histogram, @Nullable Object> finish) {
    this.limit = limit;
    this.finish = finish;
  }

  @Override
  public void add(Batch arguments, int row) {
    if (!arguments.column(0).isNull(row)) {
      tally.add(Doubles.get(arguments.column(0), row));
      if (limit <= FEW_BINS || tally.size() > 2L * limit) {
        shrink();
      }
    }
  }

  @Override
  public void merge(Accumulator other) {
    tally.addAll(((Histogram) other).tally);
    shrink();
  }

  @Override
  public @Nullable Object result() {
    shrink();
    return tally.size() == 0 ? null : finish.apply(this);
  }

  /** Each bin as its centre and height. */
  List<StructValue> bins() {
    return IntStream.range(0, tally.size())
        .mapToObj(bin -> StructValue.of(tally.value(bin), (double) tally.count(bin)))
        .toList();
  }

  /** Takes a bin's rows to lie evenly between the centre before it and its own. */
  double quantile(double fraction) {
    double total = (double) tally.total();
    long before = 0;
    int bin = 0;
    while ((double) (before + tally.count(bin)) / total < fraction) {
      before += tally.count(bin++);
    }
    return bin == 0
        ? tally.value(0)
        : tally.value(bin - 1)
            + (fraction * total - (double) before) * gap(bin - 1) / (double) tally.count(bin);
  }

  private void shrink() {
    tally.settle();
    while (tally.size() > limit) {
      if (limit <= FEW_BINS || tally.size() == limit + 1) {
        int closest = closest();
        tally.joinWithNext(bin -> bin == closest);
      } else {
        joinMany();
      }
    }
  }

  private int closest() {
    int closest = 0;
    int equals = 1;
    for (int bin = 1; bin < tally.size() - 1; bin++) {
      if (gap(bin) < gap(closest)) {
        closest = bin;
        equals = 1;
      } else if (gap(bin) == gap(closest) && ties.nextDouble() <= 1.0 / ++equals) {
        closest = bin;
      }
    }
    return closest;
  }

  private void joinMany() {
    int excess = tally.size() - limit;
    double widest =
        IntStream.range(0, tally.size() - 1).mapToDouble(this::gap).sorted().toArray()[excess / 2];
    int[] joined = {0};
    tally.joinWithNext(bin -> Double.compare(gap(bin), widest) <= 0 && joined[0]++ < excess);
  }

  private double gap(int bin) {
    return tally.value(bin + 1) - tally.value(bin);
  }
}
