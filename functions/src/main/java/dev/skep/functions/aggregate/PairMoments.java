package dev.skep.functions.aggregate;

import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import dev.skep.functions.number.Doubles;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The means and the sums of products of deviations of pairs (y, x), leaving out those with a NULL.
 */
final class PairMoments implements Accumulator {
  private final transient Function<Sums, @Nullable Object> finish;
  private long count;
  private double meanX;
  private double meanY;
  private double sxx;
  private double syy;
  private double sxy;

  /** What the statistics are worked out from, when there is at least one pair. */
  record Sums(double count, double meanX, double meanY, double sxx, double syy, double sxy) {}

  PairMoments(Function<Sums, @Nullable Object> finish) {
    this.finish = finish;
  }

  @Override
  public void add(Batch arguments, int row) {
    if (Inputs.anyNull(arguments, row)) {
      return;
    }
    double valueY = Doubles.get(arguments.column(0), row);
    double valueX = Doubles.get(arguments.column(1), row);
    double distanceX = valueX - meanX;
    double distanceY = valueY - meanY;
    count++;
    meanX += distanceX / (double) count;
    meanY += distanceY / (double) count;
    sxy += distanceX * (valueY - meanY);
    sxx += distanceX * (valueX - meanX);
    syy += distanceY * (valueY - meanY);
  }

  @Override
  public void merge(Accumulator other) {
    PairMoments that = (PairMoments) other;
    if (that.count == 0) {
      return;
    }
    double share = (double) that.count / (double) (count + that.count);
    double weight = share * (double) count;
    double distanceX = that.meanX - meanX;
    double distanceY = that.meanY - meanY;
    sxy += that.sxy + weight * distanceX * distanceY;
    sxx += that.sxx + weight * distanceX * distanceX;
    syy += that.syy + weight * distanceY * distanceY;
    meanX += distanceX * share;
    meanY += distanceY * share;
    count += that.count;
  }

  @Override
  public @Nullable Object result() {
    return count == 0 ? null : finish.apply(new Sums((double) count, meanX, meanY, sxx, syy, sxy));
  }
}
