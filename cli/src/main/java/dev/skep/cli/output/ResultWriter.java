package dev.skep.cli.output;

import dev.skep.core.vector.Batch;
import java.io.IOException;

/** Prints one result as its rows arrive. */
public interface ResultWriter {
  void write(Batch batch) throws IOException;

  /** Prints what is left and flushes. It is not called for a statement that fails. */
  void finish() throws IOException;
}
