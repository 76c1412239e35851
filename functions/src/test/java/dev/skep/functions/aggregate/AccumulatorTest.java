package dev.skep.functions.aggregate;

import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.collect.Lists;
import dev.skep.core.Notices;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.functions.Accumulator;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.Declaration;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.registry.FunctionRegistry;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What SQL on small inputs does not reach: merging, and more values than a summary keeps. */
class AccumulatorTest {
  private static final FunctionContext CONTEXT =
      new FunctionContext(
          Settings.DEFAULTS,
          ZoneOffset.UTC,
          ZoneOffset.UTC,
          Instant.EPOCH,
          "user",
          "default",
          Notices.IGNORED,
          Path.of(""));
  private static final Argument NUMBER = Argument.of(DOUBLE);
  private static final Argument QUARTER = Argument.constant(DOUBLE, 0.25);

  @TestFactory
  Stream<DynamicTest> mergedPartsGiveTheResultOfTheWhole() {
    return Stream.of(
            bind("count", NUMBER),
            bind("sum", NUMBER),
            bind("sum", Argument.of(INT)),
            bind("sum", Argument.of(STRING)),
            bind("avg", Argument.of(new DecimalType(18, 13))),
            bind("max", NUMBER),
            bind("var_samp", NUMBER),
            bind("regr_intercept", NUMBER, NUMBER),
            bind("corr", NUMBER, NUMBER),
            bind("percentile_cont", NUMBER, QUARTER),
            bind("percentile_approx", NUMBER, QUARTER),
            bind("approx_distinct", NUMBER),
            bind("collect_set", NUMBER))
        .map(
            function -> DynamicTest.dynamicTest(function.toString(), () -> assertMerges(function)));
  }

  @Test
  void estimatesAreCloseOnManyDistinctValues() {
    List<Double> values = new Random(2).doubles(100_000).boxed().toList();
    assertThat((Long) accumulate(bind("approx_distinct", NUMBER), values).result())
        .isCloseTo(100_000, withinPercentage(3));
    assertThat((Double) accumulate(bind("percentile_approx", NUMBER, QUARTER), values).result())
        .isCloseTo(values.stream().sorted().toList().get(25_000), withinPercentage(0.1));
  }

  private static void assertMerges(BoundAggregate function) {
    List<Double> values =
        new Random(1).ints(4_000, 90_000, 93_000).asDoubleStream().boxed().toList();
    Accumulator merged = function.newAccumulator();
    merged.merge(function.newAccumulator());
    for (List<Double> part : Lists.partition(values, 1_500)) {
      Accumulator partial = accumulate(function, part);
      merged.merge(partial);
      assertThat(partial.result())
          .as("the part after it was merged")
          .isEqualTo(accumulate(function, part).result());
    }
    Object whole = accumulate(function, values).result();
    if (whole instanceof Double number) {
      assertThat((Double) merged.result()).isCloseTo(number, withinPercentage(1e-6));
    } else {
      assertThat(merged.result()).isEqualTo(whole);
    }
  }

  private static BoundAggregate bind(String name, Argument... arguments) {
    return ((Declaration.Aggregate) FunctionRegistry.builtIns().find(name).orElseThrow())
        .bind(List.of(arguments), CONTEXT);
  }

  /**
   * The first argument gets the values, and a second, which a percentile ignores, their remainders.
   */
  private static Accumulator accumulate(BoundAggregate function, List<Double> values) {
    Accumulator accumulator = function.newAccumulator();
    for (double value : values) {
      List<HeapVector> columns = new ArrayList<>();
      for (Type type : function.parameterTypes()) {
        columns.add(
            HeapVector.of(
                type, Casts.cast(columns.isEmpty() ? value : value % 700, DOUBLE, type, CONTEXT)));
      }
      accumulator.add(new Batch(columns, 1), 0);
    }
    return accumulator;
  }
}
