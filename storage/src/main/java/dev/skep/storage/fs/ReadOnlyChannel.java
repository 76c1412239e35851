package dev.skep.storage.fs;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** A file of a known size that can only be read. Moving about in it costs nothing. */
public abstract class ReadOnlyChannel implements SeekableByteChannel {
  private final long size;
  private long position;

  protected ReadOnlyChannel(long size) {
    this.size = size;
  }

  /**
   * Reads from {@link #position()} into the target, all of whose room lies within the file.
   *
   * @return the number of bytes read
   */
  protected abstract int fill(ByteBuffer target) throws IOException;

  @Override
  public final int read(ByteBuffer target) throws IOException {
    if (position >= size) {
      return -1;
    }
    int wanted = (int) Math.min(target.remaining(), size - position);
    int count = fill(target.slice(target.position(), wanted));
    target.position(target.position() + count);
    position += count;
    return count;
  }

  @Override
  public final long position() {
    return position;
  }

  @Override
  public final SeekableByteChannel position(long newPosition) {
    position = newPosition;
    return this;
  }

  @Override
  public final long size() {
    return size;
  }

  @Override
  public final int write(ByteBuffer source) {
    throw new NonWritableChannelException();
  }

  @Override
  public final SeekableByteChannel truncate(long newSize) {
    throw new NonWritableChannelException();
  }
}
