package dev.skep.engine.spark.task;

import dev.skep.core.part.ContextLoader;
import dev.skep.core.type.Type;
import dev.skep.engine.spark.value.ScanRow;
import dev.skep.storage.scan.ScanSplit;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.catalyst.InternalRow;
import org.jspecify.annotations.Nullable;

/** The rows of splits, one split after another, for the current task. */
final class SplitRows implements Iterator<InternalRow> {
  private final TaskContext task = TaskContext.get();
  private final Iterator<ScanSplit> splits;
  private final ScanRow row;
  private ScanSplit.@Nullable Reader reader;
  private int size;
  private int next;

  SplitRows(List<Type> types, Iterator<ScanSplit> splits) {
    this.splits = splits;
    row = new ScanRow(types);
    Outpost.closeWithTask(this::closeReader);
  }

  @Override
  public boolean hasNext() {
    return next < size || readBatch();
  }

  @Override
  public InternalRow next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return row.at(next++);
  }

  /** A script's feeding thread may still be reading when its task ends. */
  private synchronized boolean readBatch() {
    try (ContextLoader _ = Outpost.skepsClasses()) {
      while (!task.isCompleted() && (reader != null || splits.hasNext())) {
        task.killTaskIfInterrupted();
        if (reader == null) {
          reader = splits.next().open();
        }
        next = 0;
        size = reader.read(row.emptyVectors());
        if (size > 0) {
          return true;
        }
        closeReader();
      }
      return false;
    }
  }

  private synchronized void closeReader() {
    ScanSplit.Reader open = reader;
    reader = null;
    if (open != null) {
      open.close();
    }
  }
}
