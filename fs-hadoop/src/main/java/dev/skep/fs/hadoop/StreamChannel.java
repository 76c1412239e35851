package dev.skep.fs.hadoop;

import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.ReadOnlyChannel;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.hadoop.fs.FSDataInputStream;

/**
 * A remote file, up to the size that it was listed with.
 *
 * <p>From S3 it asks for ranges that grow while reading goes straight on. So a footer or a column
 * costs one small request, and a scan of a whole split a few large ones.
 */
final class StreamChannel extends ReadOnlyChannel {
  private static final long SMALLEST_RANGE = 64 << 10;
  private static final long LARGEST_RANGE = 16 << 20;
  private static final int GROWTH = 4;

  private final FSDataInputStream stream;
  private final FileStatus file;
  private final boolean readsRanges;
  private final Calls calls;
  private long runStart;
  private boolean open = true;

  StreamChannel(FSDataInputStream stream, FileStatus file, boolean readsRanges, Calls calls) {
    super(file.size());
    this.stream = stream;
    this.file = file;
    this.readsRanges = readsRanges;
    this.calls = calls;
  }

  @Override
  protected int fill(ByteBuffer target) throws IOException {
    int wanted = target.remaining();
    if (target.hasArray()) {
      read(target.array(), target.arrayOffset() + target.position(), wanted);
    } else {
      byte[] bytes = new byte[wanted];
      read(bytes, 0, wanted);
      target.put(bytes);
    }
    return wanted;
  }

  /** A file that ends before its listed size has been replaced, and fails rather than lose rows. */
  private void read(byte[] target, int offset, int length) throws IOException {
    long position = position();
    calls.run(
        file.location(),
        () -> {
          if (stream.getPos() != position) {
            stream.seek(position);
            runStart = position;
          }
          askFor(GROWTH * (position - runStart));
          for (int done = 0; done < length; ) {
            int count = stream.read(target, offset + done, length - done);
            if (count < 0) {
              throw new EOFException("it has changed since it was listed");
            }
            done += count;
          }
        });
  }

  private void askFor(long bytes) throws IOException {
    if (readsRanges) {
      stream.setReadahead(Math.clamp(bytes, SMALLEST_RANGE, LARGEST_RANGE));
    }
  }

  @Override
  public boolean isOpen() {
    return open;
  }

  @Override
  public void close() throws IOException {
    if (!open) {
      return;
    }
    open = false;
    calls.run(
        file.location(),
        () -> {
          // Otherwise the client downloads the rest of a large range to keep the connection.
          askFor(0);
          stream.close();
        });
  }
}
