package dev.skep.functions.cast;

import dev.skep.core.vector.Vector;
import dev.skep.core.vector.WritableVector;

/** The code of one cast. It may keep state, so each thread needs its own. */
@FunctionalInterface
interface Conversion {
  /** Sets the row of the result from the same row of the source, which is not NULL. */
  void convert(Vector source, int row, WritableVector result);
}
