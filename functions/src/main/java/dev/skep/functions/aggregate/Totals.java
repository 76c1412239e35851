package dev.skep.functions.aggregate;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.STRING;

import dev.skep.core.text.NumberParser;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.declare.Aggregate;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.number.Decimals;
import dev.skep.functions.number.Doubles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts, sums and averages. */
final class Totals {
  /** The rows of the examples in this package. */
  static final String ROWS = " FROM (SELECT explode(array(1, 2, 2, 7, NULL)) AS x) t";

  private static final int SUM_EXTRA_DIGITS = 10;
  private static final int AVERAGE_EXTRA_SCALE = 4;

  private Totals() {}

  @Aggregate(
      name = "count",
      doc = "The number of rows in which no argument is NULL; `count(*)` counts every row.")
  @Example(sql = "count(*), count(x), count(DISTINCT x)" + ROWS, result = "5\t4\t3")
  static BoundAggregate count(Call call) {
    return call.takingAsGiven().aggregating(BIGINT, Count::new);
  }

  @Aggregate(
      name = "sum",
      doc =
          "The sum: a BIGINT that wraps around for integers, a DECIMAL with ten more digits for decimals, and else a DOUBLE.")
  @Example(sql = "sum(x)" + ROWS, result = "12")
  static BoundAggregate sum(Call call) {
    Type given = Inputs.requireNumbers(call.requireCount(1)).type(0);
    if (given instanceof DecimalType decimal) {
      DecimalType type = Decimals.capped(decimal.precision() + SUM_EXTRA_DIGITS, decimal.scale());
      return call.takingAsGiven().aggregating(type, () -> new DecimalSum(0, decimal, type, false));
    }
    if (given.isText()) {
      return call.taking(STRING).aggregating(DOUBLE, TextSum::new);
    }
    return given.isIntegral()
        ? call.taking(BIGINT).aggregating(BIGINT, IntegerSum::new)
        : call.taking(Inputs.asDouble(given)).aggregating(DOUBLE, () -> new DoubleSum(0, false));
  }

  @Aggregate(
      name = "avg",
      doc = "The mean: a DECIMAL with four more places for decimals, and else a DOUBLE.")
  @Example(sql = "avg(x)" + ROWS, result = "3.0")
  static BoundAggregate avg(Call call) {
    return average(Inputs.requireNumbers(call.requireCount(1)), 0);
  }

  /** The mean of one argument over the rows in which none is NULL. */
  static BoundAggregate average(Call call, int position) {
    List<Type> types = new ArrayList<>(call.types());
    if (call.type(position) instanceof DecimalType decimal) {
      int scale =
          Math.min(
              decimal.scale() + AVERAGE_EXTRA_SCALE,
              DecimalType.MAX_PRECISION - decimal.integerDigits());
      DecimalType type = new DecimalType(decimal.integerDigits() + scale, scale);
      return call.taking(types)
          .aggregating(type, () -> new DecimalSum(position, decimal, type, true));
    }
    types.set(position, Inputs.asDouble(call.type(position)));
    return call.taking(types).aggregating(DOUBLE, () -> new DoubleSum(position, true));
  }

  private static final class Count implements Accumulator {
    private long count;

    @Override
    public void add(Batch arguments, int row) {
      count += Inputs.anyNull(arguments, row) ? 0 : 1;
    }

    @Override
    public void merge(Accumulator other) {
      count += ((Count) other).count;
    }

    @Override
    public Object result() {
      return count;
    }
  }

  private static final class IntegerSum implements Accumulator {
    private long sum;
    private boolean seen;

    @Override
    public void add(Batch arguments, int row) {
      if (!arguments.column(0).isNull(row)) {
        sum += arguments.column(0).getLong(row);
        seen = true;
      }
    }

    @Override
    public void merge(Accumulator other) {
      IntegerSum that = (IntegerSum) other;
      sum += that.sum;
      seen |= that.seen;
    }

    @Override
    public @Nullable Object result() {
      return seen ? sum : null;
    }
  }

  private static final class DoubleSum implements Accumulator {
    private final int position;
    private final boolean mean;
    private double sum;
    private long count;

    DoubleSum(int position, boolean mean) {
      this.position = position;
      this.mean = mean;
    }

    @Override
    public void add(Batch arguments, int row) {
      if (!Inputs.anyNull(arguments, row)) {
        sum += Doubles.get(arguments.column(position), row);
        count++;
      }
    }

    @Override
    public void merge(Accumulator other) {
      DoubleSum that = (DoubleSum) other;
      sum += that.sum;
      count += that.count;
    }

    @Override
    public @Nullable Object result() {
      return count == 0 ? null : mean ? sum / (double) count : sum;
    }
  }

  /** A string that is no number counts as 0, so unlike the sum of its cast this is not NULL. */
  private static final class TextSum implements Accumulator {
    private final transient NumberParser parser = new NumberParser();
    private double sum;
    private boolean seen;

    @Override
    public void add(Batch arguments, int row) {
      if (!arguments.column(0).isNull(row)) {
        Bytes text = arguments.column(0).getBytes(row);
        sum +=
            parser.parseDouble(text.array(), text.offset(), text.end()) ? parser.doubleValue() : 0;
        seen = true;
      }
    }

    @Override
    public void merge(Accumulator other) {
      TextSum that = (TextSum) other;
      sum += that.sum;
      seen |= that.seen;
    }

    @Override
    public @Nullable Object result() {
      return seen ? sum : null;
    }
  }
}
