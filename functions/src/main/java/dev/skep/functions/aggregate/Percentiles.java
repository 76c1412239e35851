package dev.skep.functions.aggregate;

import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Field;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.declare.Aggregate;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.TypeGroup;
import java.util.List;

/** The values below which given shares of a group lie. */
final class Percentiles {
  private static final int DEFAULT_BINS = 10_000;

  private Percentiles() {}

  @Aggregate(
      name = "percentile",
      doc =
          "`percentile(x, p)`: the exact percentile of integers, interpolated between neighbours. "
              + "p is a number from 0 to 1, or an array of them, and the same throughout a group.")
  @Example(sql = "percentile(x, array(0.5, 0.75))" + Totals.ROWS, result = "[2.0,3.25]")
  static BoundAggregate percentile(Call call) {
    return exact(call.requireCount(2).require(0, TypeGroup.INTEGRAL), 0, false, false);
  }

  @Aggregate(
      name = "percentile_cont",
      doc =
          "Like `percentile`, for any numbers. Also written `percentile_cont(p) WITHIN GROUP (ORDER BY x)`.")
  @Example(sql = "percentile_cont(0.75) WITHIN GROUP (ORDER BY x)" + Totals.ROWS, result = "3.25")
  static BoundAggregate continuous(Call call) {
    return exact(call, 0, false, false);
  }

  @Aggregate(
      name = "percentile_disc",
      doc =
          "Like `percentile_cont`, but takes the later of two neighbours instead of interpolating.")
  @Example(sql = "percentile_disc(x, 0.75)" + Totals.ROWS, result = "7.0")
  static BoundAggregate discrete(Call call) {
    return exact(call, 0, true, false);
  }

  @Aggregate(
      name = "percentile_approx",
      doc =
          "`percentile_approx(x, p, bins)`: a percentile read from a histogram, of 10,000 bins unless given. "
              + "p is a constant between 0 and 1, or an array of them.")
  @Example(sql = "percentile_approx(x, 0.5)" + Totals.ROWS, result = "1.5")
  static BoundAggregate approximate(Call call) {
    Fractions fractions = Fractions.ofConstant(requireMeasure(call.requireCount(2, 3)), 1);
    if (fractions == null || fractions.values().contains(0.0) || fractions.values().contains(1.0)) {
      throw call.wrongArguments("needs percentiles above 0 and below 1");
    }
    Type type = Fractions.type(call, 1);
    int bins = call.size() > 2 ? Inputs.count(call, 2, 1) : DEFAULT_BINS;
    return call.taking(Inputs.asDouble(call.type(0)), type, INT)
        .aggregating(
            type, () -> new Histogram(bins, histogram -> fractions.map(histogram::quantile)));
  }

  @Aggregate(
      name = "histogram_numeric",
      doc =
          "`histogram_numeric(x, n)`: at most n bins of uneven width, each with its centre x and its height y.")
  @Example(
      sql = "histogram_numeric(x, 3)" + Totals.ROWS,
      result = "[{\"x\":1.0,\"y\":1.0},{\"x\":2.0,\"y\":2.0},{\"x\":7.0,\"y\":1.0}]")
  static BoundAggregate histogram(Call call) {
    int bins = Inputs.count(requireMeasure(call.requireCount(2)), 1, 2);
    Type type =
        new ArrayType(new StructType(List.of(new Field("x", DOUBLE), new Field("y", DOUBLE))));
    return call.taking(Inputs.asDouble(call.type(0)), INT)
        .aggregating(type, () -> new Histogram(bins, Histogram::bins));
  }

  /**
   * An exact percentile of a call of two arguments.
   *
   * @param position where the value stands; the other argument is the fraction
   */
  static BoundAggregate exact(Call call, int position, boolean discrete, boolean descending) {
    int other = 1 - position;
    Type type = Fractions.type(call.requireCount(2).require(position, TypeGroup.NUMERIC), other);
    Fractions fractions = call.isConstant(other) ? Fractions.ofConstant(call, other) : null;
    return call.taking(position == 0 ? List.of(DOUBLE, type) : List.of(type, DOUBLE))
        .aggregating(type, () -> new ExactPercentile(position, fractions, discrete, descending));
  }

  private static Call requireMeasure(Call call) {
    return call.type(0) == TIMESTAMP ? call : call.require(0, TypeGroup.NUMERIC);
  }
}
