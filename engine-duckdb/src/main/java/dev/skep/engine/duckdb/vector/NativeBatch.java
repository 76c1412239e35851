package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.engine.duckdb.capi.VectorHandle;
import java.util.List;
import java.util.function.IntFunction;

/** A vector for each of some columns, which one thread uses for chunk after chunk. */
public record NativeBatch(List<NativeVector> columns) {
  public static NativeBatch of(List<Type> types) {
    return new NativeBatch(types.stream().map(NativeVector::of).toList());
  }

  /** The first rows of DuckDB's vectors, until the next call. */
  public Batch load(IntFunction<VectorHandle> sources, int rows) {
    for (int index = 0; index < columns.size(); index++) {
      columns.get(index).load(sources.apply(index), rows);
    }
    return new Batch(columns, rows);
  }
}
