package dev.skep.storage.fs;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;

/** A range of another channel, read as a whole file. It owns that channel. */
final class ChannelSlice extends ReadOnlyChannel {
  private final SeekableByteChannel whole;
  private final long start;

  ChannelSlice(SeekableByteChannel whole, long start, long size) {
    super(size);
    this.whole = whole;
    this.start = start;
  }

  @Override
  protected int fill(ByteBuffer target) throws IOException {
    int count = whole.position(start + position()).read(target);
    if (count < 0) {
      throw new EOFException("the archive's part file ends early");
    }
    return count;
  }

  @Override
  public boolean isOpen() {
    return whole.isOpen();
  }

  @Override
  public void close() throws IOException {
    whole.close();
  }
}
