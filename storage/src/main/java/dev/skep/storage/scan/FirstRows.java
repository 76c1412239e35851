package dev.skep.storage.scan;

import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.WritableVector;
import java.io.Reader;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads splits one after another, up to a number of rows. */
final class FirstRows implements ScanSplit.Reader {
  private final Iterator<ScanSplit> splits;
  private final List<HeapVector> buffers;
  private ScanSplit.@Nullable Reader current;
  private long remaining;

  /** The same rows as one part of a scan. */
  record Split(List<ScanSplit> splits, List<Type> types, long rows) implements ScanSplit {
    @Override
    public Reader open() {
      return new FirstRows(splits, types, rows);
    }

    @Override
    public OptionalLong bytes() {
      return splits.getFirst().bytes();
    }
  }

  private FirstRows(List<ScanSplit> splits, List<Type> types, long rows) {
    this.splits = splits.iterator();
    this.buffers = types.stream().map(type -> new HeapVector(type, Batch.CAPACITY)).toList();
    this.remaining = rows;
  }

  @Override
  public int read(List<? extends WritableVector> vectors) {
    while (remaining > 0 && (current != null || splits.hasNext())) {
      if (current == null) {
        current = splits.next().open();
      }
      int rows = (int) Math.min(remaining, current.read(buffers));
      if (rows > 0) {
        for (int column = 0; column < buffers.size(); column++) {
          for (int row = 0; row < rows; row++) {
            vectors.get(column).set(row, buffers.get(column).get(row));
          }
        }
        remaining -= rows;
        return rows;
      }
      close();
    }
    return 0;
  }

  @Override
  public void close() {
    if (current != null) {
      current.close();
      current = null;
    }
  }
}
