package dev.skep.format.records.container;

import dev.skep.format.records.bytes.Slices;
import java.io.Closeable;
import java.io.IOException;

/** Gives the records of one split, a batch at a time. */
public interface RecordReader extends Closeable {
  /** The next records, which are valid until the next call. There are none only at the end. */
  Slices next() throws IOException;

  /** Where in the file one of the last records, or the block that holds it, starts. */
  long offset(int record);
}
