package dev.skep.engine.duckdb;

import static dev.skep.core.type.PrimitiveType.VOID;

import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Kernel;
import dev.skep.functions.Signature;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.write.TaskWriter;
import dev.skep.storage.write.WriteResult;
import dev.skep.storage.write.WriteSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The writers of one target. Each of DuckDB's threads keeps to one, so runs of rows stay together.
 */
final class Writers implements AutoCloseable {
  private final WriteSpec spec;
  private final StorageContext storage;
  private final List<TaskWriter> tasks = new ArrayList<>();
  private final Map<Thread, TaskWriter> byThread = new HashMap<>();

  Writers(WriteSpec spec, StorageContext storage) {
    this.spec = spec;
    this.storage = storage;
    tasks.add(spec.open(0, storage));
  }

  /** Writes all rows through the first writer, in the order in which they come. */
  void write(Batch batch) {
    tasks.getFirst().write(batch);
  }

  /** A function that writes its arguments, through up to so many writers, and gives NULL. */
  BoundScalar asFunction(List<Type> types, int mostTasks) {
    Kernel kernel =
        (rows, result) -> {
          TaskWriter writer = ofThisThread(mostTasks);
          synchronized (writer) {
            writer.write(rows);
          }
          for (int row = 0; row < rows.rows(); row++) {
            result.setNull(row);
          }
        };
    return new BoundScalar(new Signature("write", types), VOID, false, false, () -> kernel);
  }

  WriteResult finish() {
    return spec.finish(tasks.stream().map(TaskWriter::finish).toList(), storage);
  }

  @Override
  public void close() {
    tasks.forEach(TaskWriter::close);
  }

  private synchronized TaskWriter ofThisThread(int mostTasks) {
    int next = byThread.size() % mostTasks;
    return byThread.computeIfAbsent(
        Thread.currentThread(),
        _ -> {
          if (next == tasks.size()) {
            tasks.add(spec.open(next, storage));
          }
          return tasks.get(next);
        });
  }
}
