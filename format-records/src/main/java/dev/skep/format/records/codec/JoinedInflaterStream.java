package dev.skep.format.records.codec;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.InflaterInputStream;

/**
 * Inflates zlib streams that lie end to end, as {@code -getmerge} leaves them and Hadoop reads
 * them. The JDK's stream stops after the first, and has by then read into the next.
 */
final class JoinedInflaterStream extends InflaterInputStream {
  JoinedInflaterStream(InputStream input) {
    super(input);
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    int count = super.read(target, offset, length);
    while (count < 0 && inf.finished() && startNextStream()) {
      count = super.read(target, offset, length);
    }
    return count;
  }

  private boolean startNextStream() throws IOException {
    int unread = inf.getRemaining();
    if (unread == 0) {
      len = in.readNBytes(buf, 0, buf.length);
      unread = len;
    }
    if (unread > 0) {
      inf.reset();
      inf.setInput(buf, len - unread, unread);
    }
    return unread > 0;
  }
}
