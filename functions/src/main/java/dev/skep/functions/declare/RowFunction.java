package dev.skep.functions.declare;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;

/** The code of a scalar function for one row, with the typed getters and setters of vectors. */
@FunctionalInterface
public interface RowFunction {
  /** Sets that row of the result, once. */
  void evaluate(Batch arguments, int row, WritableVector result);
}
