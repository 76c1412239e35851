package dev.skep.format.records.container;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.records.bytes.ByteCursor;
import dev.skep.format.records.bytes.ByteSearch;
import dev.skep.format.records.bytes.ByteSink;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;

/** Buffered reading from any position. A length that overruns the file allocates nothing. */
final class FileInput {
  private final SeekableByteChannel channel;
  private final long size;
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).flip();

  /** Where in the file the buffer starts. */
  private long bufferOffset;

  FileInput(SeekableByteChannel channel) throws IOException {
    this.channel = channel;
    this.size = channel.size();
  }

  long size() {
    return size;
  }

  long position() {
    return bufferOffset + buffer.position();
  }

  void seek(long position) throws IOException {
    if (position > size) {
      throw new EOFException();
    }
    if (position >= bufferOffset && position <= bufferOffset + buffer.limit()) {
      buffer.position((int) (position - bufferOffset));
    } else {
      bufferOffset = position;
      buffer.limit(0);
    }
  }

  void skip(int length) throws IOException {
    seek(position() + ByteCursor.checkedCount(length));
  }

  /** Moves to the next place where the bytes occur, or else to the end of the file. */
  void seekTo(byte[] wanted) throws IOException {
    while (size - position() >= wanted.length) {
      require(wanted.length);
      int found = ByteSearch.indexOf(buffer.array(), buffer.position(), buffer.limit(), wanted);
      if (found < buffer.limit()) {
        buffer.position(found);
        return;
      }
      buffer.position(found - wanted.length + 1);
    }
    seek(size);
  }

  byte readByte() throws IOException {
    require(1);
    return buffer.get();
  }

  int peekInt() throws IOException {
    require(Integer.BYTES);
    return buffer.getInt(buffer.position());
  }

  int readInt() throws IOException {
    require(Integer.BYTES);
    return buffer.getInt();
  }

  /** Reads a variable-length number that counts something. */
  int readCount() throws IOException {
    byte first = readByte();
    long rest = 0;
    for (int left = ByteCursor.bytesAfter(first); left > 0; left--) {
      rest = rest << Byte.SIZE | (readByte() & 0xFF);
    }
    return ByteCursor.checkedCount(ByteCursor.varLong(first, rest));
  }

  String readText() throws IOException {
    return new String(readBytes(readCount()), UTF_8);
  }

  byte[] readBytes(int length) throws IOException {
    byte[] bytes = new byte[available(length)];
    readFully(bytes, 0, length);
    return bytes;
  }

  void appendTo(ByteSink target, int length) throws IOException {
    int start = target.extend(available(length));
    readFully(target.array(), start, length);
  }

  private int available(int length) throws IOException {
    if (ByteCursor.checkedCount(length) > size - position()) {
      throw new EOFException();
    }
    return length;
  }

  private void readFully(byte[] target, int offset, int length) throws IOException {
    for (int done = 0; done < length; ) {
      require(1);
      int step = Math.min(length - done, buffer.remaining());
      buffer.get(target, offset + done, step);
      done += step;
    }
  }

  private void require(int length) throws IOException {
    if (buffer.remaining() >= length) {
      return;
    }
    bufferOffset = position();
    buffer.compact();
    channel.position(bufferOffset + buffer.position());
    while (buffer.position() < length) {
      if (channel.read(buffer) < 0) {
        throw new EOFException();
      }
    }
    buffer.flip();
  }
}
