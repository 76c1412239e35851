package dev.skep.format.orc.stripe;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A window on the decompressed bytes of one stream. */
final class StreamInput {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
  private static final int WINDOW = 1 << 15;
  private static final int LONGEST_VARINT = 10;

  private final InputStream source;

  /** It has a spare word at its end, so a whole word can be fetched from any byte in use. */
  private byte[] window = new byte[WINDOW + Long.BYTES];

  private int position;
  private int limit;

  StreamInput(InputStream source) {
    this.source = source;
  }

  /** Holds what {@link #take} last gave the position of. */
  byte[] array() {
    return window;
  }

  /** Passes over so many bytes, and gives their position in the array. */
  int take(int length) throws IOException {
    if (length > limit - position) {
      fill(length);
    }
    if (length < 0 || length > limit - position) {
      throw cutShort();
    }
    position += length;
    return position - length;
  }

  int readByte() throws IOException {
    int index = take(1);
    return Byte.toUnsignedInt(window[index]);
  }

  long readBigEndian(int bytes) throws IOException {
    int index = take(bytes);
    return (long) WORDS.get(window, index) >>> (Long.SIZE - bytes * Byte.SIZE);
  }

  long readVarint() throws IOException {
    if (limit - position < LONGEST_VARINT) {
      fill(LONGEST_VARINT);
    }
    int end = Math.min(limit, position + LONGEST_VARINT);
    long value = 0;
    for (int index = position, shift = 0; index < end; index++, shift += 7) {
      byte part = window[index];
      value |= (part & 0x7fL) << shift;
      if (part >= 0) {
        position = index + 1;
        return value;
      }
    }
    throw cutShort();
  }

  /** Reads packed values. No width that ORC uses lets a value reach into a ninth byte. */
  void unpack(long[] target, int start, int count, int width) throws IOException {
    int first = take(Math.ceilDiv(count * width, Byte.SIZE));
    byte[] bytes = window;
    for (int index = 0; index < count; index++) {
      int bit = index * width;
      long word = (long) WORDS.get(bytes, first + (bit >>> 3));
      target[start + index] = (word << (bit & 7)) >>> (Long.SIZE - width);
    }
  }

  /** The window grows only as bytes come, since the length may be from a damaged file. */
  private void fill(int length) throws IOException {
    System.arraycopy(window, position, window, 0, limit - position);
    limit -= position;
    position = 0;
    while (limit < length) {
      if (limit == window.length - Long.BYTES) {
        window = Arrays.copyOf(window, (int) Math.min(length, 2L * limit) + Long.BYTES);
      }
      int count = source.read(window, limit, window.length - Long.BYTES - limit);
      if (count < 0) {
        return;
      }
      limit += count;
    }
  }

  private static EOFException cutShort() {
    return new EOFException("a stream ends in the middle of a value");
  }
}
