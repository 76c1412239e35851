package dev.skep.storage.format;

import dev.skep.core.vector.Batch;
import java.io.Closeable;
import java.io.IOException;

/** Writes one file, which {@link #close} completes. One thread uses it at a time. */
public interface BatchWriter extends Closeable {
  /** Adds rows that have exactly the layout's columns. */
  void write(Batch batch) throws IOException;
}
