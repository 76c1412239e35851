package dev.skep.engine.spark.task;

import com.google.common.collect.Iterators;
import dev.skep.core.parcel.Parcel;
import dev.skep.core.part.ContextLoader;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.engine.spark.bridge.Stage;
import dev.skep.engine.spark.value.RowBatcher;
import dev.skep.storage.write.Attempts;
import dev.skep.storage.write.TaskWriter;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.catalyst.InternalRow;

/** Writes a partition's rows as one attempt, and gives the parcel of its {@link WriteResult}. */
public record WriteStage(List<Type> types, Attempts attempts)
    implements Stage<InternalRow, byte[]> {
  @Override
  public Iterator<byte[]> run(Iterator<InternalRow> rows) {
    try (TaskWriter writer =
        withSkepsClasses(() -> attempts.open(TaskContext.get().taskAttemptId()))) {
      new RowBatcher(types, batch -> write(batch, writer)).drain(rows);
      return Iterators.singletonIterator(Parcel.pack(withSkepsClasses(writer::finish)));
    }
  }

  private static void write(Batch batch, TaskWriter writer) {
    try (ContextLoader _ = Outpost.skepsClasses()) {
      writer.write(batch);
    }
  }

  private static <T> T withSkepsClasses(Supplier<T> work) {
    try (ContextLoader _ = Outpost.skepsClasses()) {
      return work.get();
    }
  }
}
