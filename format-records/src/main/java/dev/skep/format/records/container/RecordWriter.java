package dev.skep.format.records.container;

import dev.skep.format.records.bytes.ByteSink;
import java.io.Closeable;
import java.io.IOException;

/** Writes records to one file, which is complete once this is closed. */
public interface RecordWriter extends Closeable {
  void write(ByteSink record) throws IOException;
}
