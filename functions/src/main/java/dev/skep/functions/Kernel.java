package dev.skep.functions;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;

/** The code of a scalar function. It may keep state, so each thread needs its own. */
@FunctionalInterface
public interface Kernel {
  /** Sets one row of the result for each row of the arguments, which may be NULL. */
  void evaluate(Batch arguments, WritableVector result);
}
