package dev.skep.format.records.container;

import dev.skep.format.records.bytes.ByteSink;
import java.io.IOException;
import java.io.OutputStream;

/** Ends each record with a line delimiter. */
public final class LineWriter implements RecordWriter {
  private static final int BUFFER_SIZE = 1 << 16;

  private final OutputStream output;
  private final byte[] delimiter;
  private final int footerLines;
  private final ByteSink buffer = new ByteSink();

  /** The file will end in {@code footerLines} empty lines. */
  public LineWriter(OutputStream output, byte[] delimiter, int footerLines) {
    this.output = output;
    this.delimiter = delimiter;
    this.footerLines = footerLines;
  }

  @Override
  public void write(ByteSink record) throws IOException {
    buffer.write(record);
    buffer.write(delimiter);
    if (buffer.size() >= BUFFER_SIZE) {
      buffer.drainTo(output);
    }
  }

  @Override
  public void close() throws IOException {
    try (output) {
      for (int line = 0; line < footerLines; line++) {
        buffer.write(delimiter);
      }
      buffer.drainTo(output);
    }
  }
}
