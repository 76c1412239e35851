package dev.skep.storage.format;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** Reads rows into the caller's vectors. One thread uses it at a time. */
public interface BatchReader extends Closeable {
  /**
   * Sets the first rows of each vector, each of them once, and no later row.
   *
   * @param vectors one for each requested column, with room for {@link Batch#CAPACITY} rows
   * @return how many rows were set, which is 0 only at the end
   */
  int read(List<? extends WritableVector> vectors) throws IOException;
}
