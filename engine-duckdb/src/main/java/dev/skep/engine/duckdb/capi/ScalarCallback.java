package dev.skep.engine.duckdb.capi;

import java.util.function.IntFunction;

/** The Java side of a scalar function. Several threads may call it at once. */
public interface ScalarCallback {
  /** As DuckDB's SQL spells it. */
  String returnType();

  /** Fills the result's first rows. NULL arguments are passed like any others. */
  void call(IntFunction<VectorHandle> arguments, VectorHandle result, int rows);
}
