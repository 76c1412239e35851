package dev.skep.engine.duckdb.callback;

import dev.skep.engine.duckdb.capi.ScalarCallback;
import dev.skep.engine.duckdb.capi.VectorHandle;
import dev.skep.engine.duckdb.vector.NativeBatch;
import dev.skep.engine.duckdb.vector.NativeTypes;
import dev.skep.engine.duckdb.vector.NativeVector;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Kernel;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.IntFunction;

/** Runs a scalar function's Java definition, a vector at a time. */
final class KernelCallback implements ScalarCallback {
  private final BoundScalar function;

  /** A kernel serves one thread at a time, and keeps what it has prepared for the next vector. */
  private final Deque<Worker> idle = new ConcurrentLinkedDeque<>();

  private record Worker(Kernel kernel, NativeBatch arguments, NativeVector result) {}

  KernelCallback(BoundScalar function) {
    this.function = function;
  }

  @Override
  public String returnType() {
    return NativeTypes.name(function.returnType());
  }

  @Override
  public void call(IntFunction<VectorHandle> arguments, VectorHandle result, int rows) {
    Worker worker = idle.pollFirst();
    if (worker == null) {
      worker =
          new Worker(
              function.newKernel(),
              NativeBatch.of(function.parameterTypes()),
              NativeVector.of(function.returnType()));
    }
    worker.result().clear(rows);
    worker.kernel().evaluate(worker.arguments().load(arguments, rows), worker.result());
    worker.result().store(result, 0, rows);
    idle.addFirst(worker);
  }
}
