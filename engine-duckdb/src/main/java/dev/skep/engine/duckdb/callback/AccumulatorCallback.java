package dev.skep.engine.duckdb.callback;

import dev.skep.core.vector.Batch;
import dev.skep.engine.duckdb.capi.AggregateCallback;
import dev.skep.engine.duckdb.capi.VectorHandle;
import dev.skep.engine.duckdb.vector.NativeBatch;
import dev.skep.engine.duckdb.vector.NativeTypes;
import dev.skep.engine.duckdb.vector.NativeVector;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundAggregate;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.IntFunction;

/** Runs an aggregate's Java definition. A group gets its accumulator with its first row. */
final class AccumulatorCallback implements AggregateCallback {
  private static final int NO_ROWS = 0;

  private final BoundAggregate function;
  private final Slots<Accumulator> accumulators = new Slots<>();
  private final Deque<NativeBatch> idle = new ConcurrentLinkedDeque<>();

  AccumulatorCallback(BoundAggregate function) {
    this.function = function;
  }

  @Override
  public String returnType() {
    return NativeTypes.name(function.returnType());
  }

  @Override
  public void update(IntFunction<VectorHandle> arguments, Groups groups) {
    NativeBatch vectors = idle.pollFirst();
    if (vectors == null) {
      vectors = NativeBatch.of(function.parameterTypes());
    }
    Batch batch = vectors.load(arguments, groups.count());
    HeapGuard.grow(
        function.name(),
        () -> {
          for (int row = 0; row < groups.count(); row++) {
            accumulator(groups, row).add(batch, row);
          }
        });
    idle.addFirst(vectors);
  }

  @Override
  public void combine(Groups sources, Groups targets) {
    HeapGuard.grow(
        function.name(),
        () -> {
          for (int index = 0; index < sources.count(); index++) {
            int source = sources.get(index);
            if (source != NO_ROWS) {
              accumulator(targets, index).merge(accumulators.get(source));
            }
          }
        });
  }

  @Override
  public void finish(Groups groups, VectorHandle result, int offset) {
    NativeVector values = NativeVector.of(function.returnType());
    values.clear(groups.count());
    for (int index = 0; index < groups.count(); index++) {
      int slot = groups.get(index);
      values.set(
          index, (slot == NO_ROWS ? function.newAccumulator() : accumulators.get(slot)).result());
    }
    values.store(result, offset, groups.count());
  }

  @Override
  public void discard(Groups groups) {
    for (int index = 0; index < groups.count(); index++) {
      int slot = groups.get(index);
      if (slot != NO_ROWS) {
        accumulators.remove(slot);
        groups.set(index, NO_ROWS);
      }
    }
  }

  private Accumulator accumulator(Groups groups, int index) {
    int slot = groups.get(index);
    if (slot == NO_ROWS) {
      slot = accumulators.add(function.newAccumulator());
      groups.set(index, slot);
    }
    return accumulators.get(slot);
  }
}
