package dev.skep.engine.spark.bridge;

import org.jspecify.annotations.Nullable;

/** Runs a scalar function on one thread, a row at a time. Values are in Spark's forms. */
public interface Evaluator {
  void setArgument(int position, @Nullable Object value);

  @Nullable Object evaluate();

  /** What is shipped for a scalar function. */
  interface Source {
    Evaluator newEvaluator();
  }
}
