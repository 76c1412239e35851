package dev.skep.functions;

import java.util.List;

/** Fits a function to the arguments of one call. */
@FunctionalInterface
public interface Binder<B> {
  /**
   * Chooses the types and the code.
   *
   * @throws SkepException without a place, if the function does not take these arguments
   */
  B bind(List<Argument> arguments, FunctionContext context);
}
