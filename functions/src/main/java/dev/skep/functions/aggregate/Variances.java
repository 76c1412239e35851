package dev.skep.functions.aggregate;

import static dev.skep.core.type.PrimitiveType.DOUBLE;

import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.declare.Aggregate;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.number.Doubles;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** How far a group's numbers lie from their mean. */
final class Variances {
  private Variances() {}

  @Aggregate(
      name = "var_pop",
      aliases = "variance",
      doc = "The variance of the numbers as a whole population.")
  @Example(sql = "var_pop(x)" + Totals.ROWS, result = "5.5")
  static BoundAggregate varPop(Call call) {
    return spread(call, 0, DoubleUnaryOperator.identity());
  }

  @Aggregate(
      name = "var_samp",
      doc = "The variance of the numbers as a sample. NULL for fewer than two.")
  @Example(sql = "var_samp(x)" + Totals.ROWS, result = "7.333333333333333")
  static BoundAggregate varSamp(Call call) {
    return spread(call, 1, DoubleUnaryOperator.identity());
  }

  @Aggregate(
      name = "stddev_pop",
      aliases = {"std", "stddev"},
      doc = "The standard deviation of the numbers as a whole population.")
  @Example(sql = "stddev_pop(x)" + Totals.ROWS, result = "2.345207879911715")
  static BoundAggregate stddevPop(Call call) {
    return spread(call, 0, Math::sqrt);
  }

  @Aggregate(
      name = "stddev_samp",
      doc = "The standard deviation of the numbers as a sample. NULL for fewer than two.")
  @Example(sql = "stddev_samp(x)" + Totals.ROWS, result = "2.70801280154532")
  static BoundAggregate stddevSamp(Call call) {
    return spread(call, 1, Math::sqrt);
  }

  private static BoundAggregate spread(Call call, int lostDegrees, DoubleUnaryOperator finish) {
    return Inputs.takingDoubles(call.requireCount(1))
        .aggregating(DOUBLE, () -> new Spread(lostDegrees, finish));
  }

  /**
   * Hive subtracts the square of the sum from the sum of the squares, which loses every digit when
   * the numbers are large and close. So this keeps Welford's deviations too, and gives Hive's
   * result, to the last digit, as long as that is sound.
   */
  private static final class Spread implements Accumulator {
    private static final double TOLERANCE = 1e-9;

    private final int lostDegrees;
    private final transient DoubleUnaryOperator finish;
    private long count;
    private double sum;
    private double sumOfSquares;
    private double mean;
    private double deviations;

    Spread(int lostDegrees, DoubleUnaryOperator finish) {
      this.lostDegrees = lostDegrees;
      this.finish = finish;
    }

    @Override
    public void add(Batch arguments, int row) {
      if (!arguments.column(0).isNull(row)) {
        double value = Doubles.get(arguments.column(0), row);
        count++;
        sum += value;
        sumOfSquares += value * value;
        double distance = value - mean;
        mean += distance / (double) count;
        deviations += distance * (value - mean);
      }
    }

    @Override
    public void merge(Accumulator other) {
      Spread that = (Spread) other;
      if (that.count > 0) {
        double share = (double) that.count / (double) (count + that.count);
        double distance = that.mean - mean;
        deviations += that.deviations + distance * share * (double) count * distance;
        mean += distance * share;
        count += that.count;
        sum += that.sum;
        sumOfSquares += that.sumOfSquares;
      }
    }

    @Override
    public @Nullable Object result() {
      if (count <= lostDegrees) {
        return null;
      }
      double bySums = sumOfSquares - sum * sum / (double) count;
      double chosen = Math.abs(bySums - deviations) <= TOLERANCE * deviations ? bySums : deviations;
      return finish.applyAsDouble(chosen / (double) (count - lostDegrees));
    }
  }
}
