package dev.skep.hive.udf;

import dev.skep.functions.BoundAggregate;
import dev.skep.functions.declare.Call;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver2;
import org.apache.hadoop.hive.ql.udf.generic.SimpleGenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** A user's GenericUDAFResolver, with an evaluator for each of the two steps. */
@SuppressWarnings(
    "deprecation") // Most jars in use were written against what Hive has since deprecated.
final class GenericAggregator implements Aggregator<AggregationBuffer> {
  private final ObjectInspector[] inspectors;
  private final GenericUDAFEvaluator first;
  private final ObjectInspector partialOutput;
  private final ObjectInspector partialInput;
  private final GenericUDAFEvaluator last;
  private final ObjectInspector output;

  private GenericAggregator(UserClass user, Call call)
      throws HiveException, ReflectiveOperationException {
    inspectors = Inspectors.ofArguments(call);
    first = newEvaluator(user, call, inspectors);
    partialOutput = first.init(Mode.PARTIAL1, inspectors.clone());
    partialInput = Inspectors.of(Inspectors.typeOf(partialOutput));
    last = newEvaluator(user, call, inspectors);
    // Hive too shows an evaluator the arguments before it copies it to the last step, and some keep
    // a constant.
    last.init(Mode.PARTIAL1, inspectors.clone());
    output = last.init(Mode.FINAL, new ObjectInspector[] {partialInput});
  }

  static BoundAggregate bind(UserClass user, Call call)
      throws HiveException, ReflectiveOperationException {
    GenericAggregator aggregator = new GenericAggregator(user, call);
    return call.takingAsGiven()
        .aggregatingInOrder(
            Inspectors.typeOf(aggregator.output), () -> new UserAccumulator<>(user, aggregator));
  }

  private static GenericUDAFEvaluator newEvaluator(
      UserClass user, Call call, ObjectInspector[] inspectors)
      throws HiveException, ReflectiveOperationException {
    GenericUDAFResolver resolver = user.newInstance(GenericUDAFResolver.class);
    return resolver instanceof GenericUDAFResolver2 newer
        ? newer.getEvaluator(
            new SimpleGenericUDAFParameterInfo(inspectors.clone(), false, false, false))
        : resolver.getEvaluator(
            call.types().stream().map(Inspectors::typeInfo).toArray(TypeInfo[]::new));
  }

  @Override
  public AggregationBuffer newBuffer() throws HiveException {
    return first.getNewAggregationBuffer();
  }

  @Override
  public AggregationBuffer add(AggregationBuffer buffer, List<@Nullable Object> arguments)
      throws HiveException {
    first.iterate(buffer, HiveValues.toHive(arguments, inspectors));
    return buffer;
  }

  @Override
  public @Nullable Object partialResult(AggregationBuffer buffer) throws HiveException {
    return HiveValues.fromHive(first.terminatePartial(buffer), partialOutput);
  }

  @Override
  public @Nullable Object merge(List<@Nullable Object> partialResults) throws HiveException {
    AggregationBuffer buffer = last.getNewAggregationBuffer();
    for (Object partialResult : partialResults) {
      last.merge(buffer, HiveValues.toHive(partialResult, partialInput));
    }
    return HiveValues.fromHive(last.terminate(buffer), output);
  }
}
