package dev.skep.planner.sql;

import static java.util.Objects.requireNonNull;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.Vector;
import dev.skep.core.vector.WritableVector;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Code;
import dev.skep.functions.Kernel;
import dev.skep.functions.Signature;
import dev.skep.planner.plan.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes one Java function of calls that are nested very deeply, as in a generated sum of a thousand
 * columns. The time of an engine's optimizer grows with the square or cube of an expression's
 * depth.
 */
final class DeepCalls {
  private static final int DEEPEST_IN_SQL = 24;

  private final List<Operand> leaves = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();

  /**
   * One function that does the work of many.
   *
   * @param function its code does not follow from its signature
   * @param arguments what is no call, and so is passed in by the engine
   */
  record Fused(BoundScalar function, List<Operand> arguments) {}

  /**
   * A call, after those that it needs.
   *
   * @param inputs the position of an earlier step, or the complement of that of a leaf
   */
  private record Step(BoundScalar function, List<Integer> inputs) {}

  private DeepCalls() {}

  /** Nothing unless the arguments are too deep. */
  static Optional<Fused> fuse(BoundScalar function, List<Operand> arguments) {
    if (arguments.stream().noneMatch(argument -> isDeeperThan(DEEPEST_IN_SQL, argument.term()))) {
      return Optional.empty();
    }
    DeepCalls tree = new DeepCalls();
    tree.call(function, arguments);
    List<Step> steps = tree.steps;
    Code<Kernel> kernels = () -> kernel(steps);
    return Optional.of(
        new Fused(
            new BoundScalar(
                new Signature(function.name(), tree.leaves.stream().map(Operand::type).toList()),
                function.returnType(),
                steps.stream().allMatch(step -> step.function().deterministic()),
                false,
                kernels),
            tree.leaves));
  }

  private static boolean isDeeperThan(int depth, Term term) {
    return term instanceof Term.Call call
        && (depth == 0
            || call.arguments().stream().anyMatch(argument -> isDeeperThan(depth - 1, argument)));
  }

  private int call(BoundScalar function, List<Operand> arguments) {
    List<Integer> inputs = new ArrayList<>();
    for (Operand argument : arguments) {
      if (argument.term() instanceof Term.Call call) {
        inputs.add(call(call.function(), call.arguments().stream().map(argument::beside).toList()));
      } else {
        inputs.add(~leaves.size());
        leaves.add(argument);
      }
    }
    steps.add(new Step(function, inputs));
    return steps.size() - 1;
  }

  private static Kernel kernel(List<Step> steps) {
    List<Kernel> kernels = steps.stream().map(step -> step.function().newKernel()).toList();
    return (leaves, result) -> {
      // Each value has one reader, after which it is let go.
      Map<Integer, Vector> pending = new HashMap<>();
      for (int index = 0; index < steps.size(); index++) {
        Step step = steps.get(index);
        List<Vector> inputs =
            step.inputs().stream()
                .map(
                    input ->
                        input < 0 ? leaves.column(~input) : requireNonNull(pending.remove(input)))
                .toList();
        WritableVector values =
            index == steps.size() - 1
                ? result
                : new HeapVector(step.function().returnType(), leaves.rows());
        kernels.get(index).evaluate(new Batch(inputs, leaves.rows()), values);
        pending.put(index, values);
      }
    };
  }
}
