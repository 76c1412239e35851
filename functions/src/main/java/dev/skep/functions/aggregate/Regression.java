package dev.skep.functions.aggregate;

import static dev.skep.core.type.PrimitiveType.DOUBLE;

import dev.skep.functions.BoundAggregate;
import dev.skep.functions.declare.Aggregate;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Statistics of pairs (y, x). A pair with a NULL is left out. */
final class Regression {
  private static final String PAIRS = "(2 * x + 1, x)" + Totals.ROWS;
  private static final String ROUNDED_PAIRS = "(2 * x + 1, x), 3)" + Totals.ROWS;

  private Regression() {}

  @Aggregate(name = "covar_pop", doc = "The covariance of pairs of numbers as a whole population.")
  @Example(sql = "round(covar_pop" + ROUNDED_PAIRS, result = "11.0")
  static BoundAggregate covarPop(Call call) {
    return statistic(call, pairs -> pairs.sxy() / pairs.count());
  }

  @Aggregate(
      name = "covar_samp",
      doc = "The covariance of pairs of numbers as a sample. NULL for fewer than two.")
  @Example(sql = "round(covar_samp" + ROUNDED_PAIRS, result = "14.667")
  static BoundAggregate covarSamp(Call call) {
    return statistic(call, pairs -> pairs.count() == 1 ? null : pairs.sxy() / (pairs.count() - 1));
  }

  @Aggregate(
      name = "corr",
      doc = "Pearson's correlation of pairs of numbers. NULL if either side never varies.")
  @Example(sql = "corr" + PAIRS, result = "1.0")
  static BoundAggregate corr(Call call) {
    return statistic(
        call,
        pairs ->
            pairs.sxx() == 0 || pairs.syy() == 0
                ? null
                : pairs.sxy() / Math.sqrt(pairs.syy()) / Math.sqrt(pairs.sxx()));
  }

  @Aggregate(name = "regr_count", doc = "The number of pairs (y, x) without a NULL.")
  @Example(sql = "regr_count" + PAIRS, result = "4")
  static BoundAggregate count(Call call) {
    return Totals.count(Inputs.requireNumbers(call.requireCount(2)));
  }

  @Aggregate(name = "regr_avgx", doc = "The mean of x over the pairs (y, x) without a NULL.")
  @Example(sql = "regr_avgx" + PAIRS, result = "3.0")
  static BoundAggregate averageX(Call call) {
    return Totals.average(Inputs.requireNumbers(call.requireCount(2)), 1);
  }

  @Aggregate(name = "regr_avgy", doc = "The mean of y over the pairs (y, x) without a NULL.")
  @Example(sql = "regr_avgy" + PAIRS, result = "7.0")
  static BoundAggregate averageY(Call call) {
    return Totals.average(Inputs.requireNumbers(call.requireCount(2)), 0);
  }

  @Aggregate(
      name = "regr_slope",
      doc = "The slope of the least-squares line through pairs (y, x). NULL if x never varies.")
  @Example(sql = "regr_slope" + PAIRS, result = "2.0")
  static BoundAggregate slope(Call call) {
    return statistic(call, pairs -> pairs.sxx() == 0 ? null : pairs.sxy() / pairs.sxx());
  }

  @Aggregate(
      name = "regr_intercept",
      doc =
          "Where the least-squares line through pairs (y, x) meets the y axis. NULL if x never varies.")
  @Example(sql = "regr_intercept" + PAIRS, result = "1.0")
  static BoundAggregate intercept(Call call) {
    return statistic(
        call,
        pairs ->
            pairs.sxx() == 0 ? null : pairs.meanY() - pairs.sxy() / pairs.sxx() * pairs.meanX());
  }

  @Aggregate(
      name = "regr_r2",
      doc = "The share of y's variance that the least-squares line through pairs (y, x) explains.")
  @Example(sql = "round(regr_r2" + ROUNDED_PAIRS, result = "1.0")
  static BoundAggregate determination(Call call) {
    return statistic(
        call,
        pairs ->
            pairs.sxx() == 0
                ? null
                : pairs.syy() == 0 ? 1.0 : pairs.sxy() * pairs.sxy() / pairs.syy() / pairs.sxx());
  }

  @Aggregate(
      name = "regr_sxx",
      doc = "The sum of the squares of x's deviations from its mean, over pairs (y, x).")
  @Example(sql = "regr_sxx" + PAIRS, result = "22.0")
  static BoundAggregate sxx(Call call) {
    return statistic(call, PairMoments.Sums::sxx);
  }

  @Aggregate(
      name = "regr_syy",
      doc = "The sum of the squares of y's deviations from its mean, over pairs (y, x).")
  @Example(sql = "round(regr_syy" + ROUNDED_PAIRS, result = "88.0")
  static BoundAggregate syy(Call call) {
    return statistic(call, PairMoments.Sums::syy);
  }

  @Aggregate(
      name = "regr_sxy",
      doc =
          "The sum of the products of x's and y's deviations from their means, over pairs (y, x).")
  @Example(sql = "regr_sxy" + PAIRS, result = "44.0")
  static BoundAggregate sxy(Call call) {
    return statistic(call, PairMoments.Sums::sxy);
  }

  private static BoundAggregate statistic(
      Call call, Function<PairMoments.Sums, @Nullable Object> finish) {
    return Inputs.takingDoubles(call.requireCount(2))
        .aggregating(DOUBLE, () -> new PairMoments(finish));
  }
}
