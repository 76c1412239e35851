package dev.skep.format.records.container;

import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.codec.Codec;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** Writes the header of a SequenceFile or RCFile, and sync markers between its records. */
final class SyncedOutput implements Closeable {
  private static final int SYNC_INTERVAL = 1 << 16;

  private final OutputStream output;
  private final SyncedHeader header;
  private final ByteSink buffer = new ByteSink();

  SyncedOutput(OutputStream output, SyncedHeader header) {
    this.output = output;
    this.header = header;
    header.writeTo(buffer);
  }

  /** Where to write the next record. A compressed block must follow a marker; others may. */
  ByteSink nextRecord() throws IOException {
    if (header.blockCompressed() || buffer.size() >= SYNC_INTERVAL) {
      buffer.drainTo(output);
      buffer.write(header.marker());
    }
    return buffer;
  }

  /** Appends the contents as the file stores them, and gives their length there. */
  int store(ByteSink contents, ByteSink target) throws IOException {
    int start = target.size();
    Codec codec = header.codec();
    if (codec == null) {
      target.write(contents);
    } else {
      codec.compress(contents, target);
    }
    return target.size() - start;
  }

  @Override
  public void close() throws IOException {
    try (output) {
      buffer.drainTo(output);
    }
  }
}
