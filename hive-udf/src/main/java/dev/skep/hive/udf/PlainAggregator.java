package dev.skep.hive.udf;

import dev.skep.functions.BoundAggregate;
import dev.skep.functions.declare.Call;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;
import org.jspecify.annotations.Nullable;

/** A user's UDAF. An instance of one of its evaluator classes is the buffer. */
final class PlainAggregator implements Aggregator<UDAFEvaluator> {
  private final ChosenMethod iterate;
  private final Method terminatePartial;
  private final Method merge;
  private final Method terminate;
  private final JavaForm partialOutput;
  private final JavaForm partialInput;
  private final JavaForm output;

  private PlainAggregator(ChosenMethod iterate) throws NoSuchMethodException {
    this.iterate = iterate;
    terminatePartial = method(iterate.holder(), "terminatePartial");
    merge = method(iterate.holder(), "merge");
    terminate = method(iterate.holder(), "terminate");
    partialOutput = JavaForm.of(terminatePartial.getGenericReturnType());
    partialInput = JavaForm.of(merge.getGenericParameterTypes()[0]);
    output = JavaForm.of(terminate.getGenericReturnType());
  }

  static BoundAggregate bind(UserClass user, Call call) throws NoSuchMethodException {
    List<Class<?>> evaluators =
        Arrays.stream(user.type().getClasses())
            .filter(UDAFEvaluator.class::isAssignableFrom)
            .toList();
    PlainAggregator aggregator =
        new PlainAggregator(ChosenMethod.among(evaluators, "iterate", call));
    return call.taking(aggregator.iterate.parameterTypes())
        .aggregatingInOrder(
            aggregator.output.type(), () -> new UserAccumulator<>(user, aggregator));
  }

  private static Method method(Class<?> holder, String name) throws NoSuchMethodException {
    return Arrays.stream(holder.getMethods())
        .filter(method -> method.getName().equals(name) && !method.isBridge())
        .findFirst()
        .orElseThrow(() -> new NoSuchMethodException(holder.getName() + "." + name));
  }

  @Override
  public UDAFEvaluator newBuffer() throws ReflectiveOperationException {
    UDAFEvaluator evaluator = (UDAFEvaluator) UserClass.construct(iterate.holder());
    evaluator.init();
    return evaluator;
  }

  @Override
  public UDAFEvaluator add(UDAFEvaluator buffer, List<@Nullable Object> arguments)
      throws ReflectiveOperationException {
    iterate.invoke(buffer, arguments);
    return buffer;
  }

  @Override
  public @Nullable Object partialResult(UDAFEvaluator buffer) throws ReflectiveOperationException {
    return partialOutput.read(terminatePartial.invoke(buffer));
  }

  @Override
  public @Nullable Object merge(List<@Nullable Object> partialResults)
      throws ReflectiveOperationException {
    UDAFEvaluator buffer = newBuffer();
    for (Object partialResult : partialResults) {
      merge.invoke(buffer, partialInput.write(partialResult));
    }
    return output.read(terminate.invoke(buffer));
  }
}
