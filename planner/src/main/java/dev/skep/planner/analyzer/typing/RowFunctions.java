package dev.skep.planner.analyzer.typing;

import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Code;
import dev.skep.functions.Kernel;
import dev.skep.functions.Signature;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Makes the functions that syntax stands for and that no user calls by name. */
final class RowFunctions {
  /** What is done with a value. It may go to other processes, as {@link Code} does. */
  @FunctionalInterface
  interface Body extends Serializable {
    @Nullable Object apply(Object argument);
  }

  private RowFunctions() {}

  /** A function of one argument, which is NULL where its argument is. */
  static BoundScalar of(Signature signature, Type returnType, Body body) {
    Code<Kernel> kernels =
        () ->
            (arguments, result) -> {
              for (int row = 0; row < arguments.rows(); row++) {
                Object argument = arguments.column(0).get(row);
                result.set(row, argument == null ? null : body.apply(argument));
              }
            };
    return new BoundScalar(signature, returnType, true, true, kernels);
  }
}
