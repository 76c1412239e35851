package dev.skep.engine.duckdb.sql;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.Vector;
import dev.skep.engine.duckdb.callback.JavaCalls;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Kernel;
import dev.skep.functions.Signature;
import dev.skep.planner.plan.Term;
import dev.skep.planner.sql.Operand;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Runs calls that are nested very deeply, as in a generated sum of a thousand columns, as one Java
 * function. The time of DuckDB's optimizer grows with the cube of an expression's depth.
 */
final class DeepCalls {
  private static final int DEEPEST_IN_SQL = 24;

  /** What is no call, and so is passed in by DuckDB. */
  private final List<Operand> leaves = new ArrayList<>();

  private boolean deterministic = true;

  private DeepCalls() {}

  static boolean areTooDeep(List<Operand> arguments) {
    return arguments.stream().anyMatch(argument -> isDeeperThan(DEEPEST_IN_SQL, argument.term()));
  }

  static String write(BoundScalar function, List<Operand> arguments, JavaCalls java) {
    DeepCalls tree = new DeepCalls();
    Supplier<Kernel> kernels = tree.call(function, arguments);
    Signature signature =
        new Signature(function.name(), tree.leaves.stream().map(Operand::type).toList());
    return java.unsharedScalar(
        new BoundScalar(signature, function.returnType(), tree.deterministic, false, kernels),
        tree.leaves.stream().map(Operand::sql).toList());
  }

  private static boolean isDeeperThan(int depth, Term term) {
    return term instanceof Term.Call call
        && (depth == 0
            || call.arguments().stream().anyMatch(argument -> isDeeperThan(depth - 1, argument)));
  }

  /** Kernels that take all the leaves as their arguments. */
  private Supplier<Kernel> call(BoundScalar function, List<Operand> arguments) {
    deterministic &= function.deterministic();
    List<Supplier<Function<Batch, Vector>>> makers =
        arguments.stream().map(this::argument).toList();
    return () -> {
      List<Function<Batch, Vector>> inputs = makers.stream().map(Supplier::get).toList();
      Kernel kernel = function.newKernel();
      return (batch, result) ->
          kernel.evaluate(
              new Batch(inputs.stream().map(input -> input.apply(batch)).toList(), batch.rows()),
              result);
    };
  }

  private Supplier<Function<Batch, Vector>> argument(Operand operand) {
    if (!(operand.term() instanceof Term.Call call)) {
      int position = leaves.size();
      leaves.add(operand);
      return () -> batch -> batch.column(position);
    }
    Supplier<Kernel> kernels =
        call(call.function(), call.arguments().stream().map(operand::beside).toList());
    return () -> {
      Kernel kernel = kernels.get();
      return batch -> {
        HeapVector values = new HeapVector(call.type(), batch.rows());
        kernel.evaluate(batch, values);
        return values;
      };
    };
  }
}
