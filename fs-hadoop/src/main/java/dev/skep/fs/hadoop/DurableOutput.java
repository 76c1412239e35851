package dev.skep.fs.hadoop;

import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.StreamCapabilities;

/** A remote file that is being written. Once it is closed, it outlives a power cut. */
final class DurableOutput extends OutputStream {
  private final FSDataOutputStream stream;
  private final Location file;
  private final Calls calls;
  private boolean closed;

  DurableOutput(FSDataOutputStream stream, Location file, Calls calls) {
    this.stream = stream;
    this.file = file;
    this.calls = calls;
  }

  @Override
  public void write(int value) throws IOException {
    calls.run(file, () -> stream.write(value));
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    calls.run(file, () -> stream.write(bytes, offset, length));
  }

  @Override
  public void close() throws IOException {
    if (closed) {
      return;
    }
    closed = true;
    calls.run(
        file,
        () -> {
          try (stream) {
            if (stream.hasCapability(StreamCapabilities.HSYNC)) {
              stream.hsync();
            }
          }
        });
  }
}
