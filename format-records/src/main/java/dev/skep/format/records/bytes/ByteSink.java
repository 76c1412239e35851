package dev.skep.format.records.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.text.TextBuffer;
import dev.skep.core.value.Bytes;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A growing buffer for one thread, whose array can be read in place. Numbers are big-endian. */
public final class ByteSink extends OutputStream {
  private byte[] bytes = new byte[256];
  private int size;

  public byte[] array() {
    return bytes;
  }

  public int size() {
    return size;
  }

  /** Drops all but the first {@code newSize} bytes. */
  public void truncate(int newSize) {
    size = newSize;
  }

  public void clear() {
    size = 0;
  }

  /** Adds bytes for the caller to fill in {@link #array}, and gives the position of the first. */
  public int extend(int length) {
    int start = size;
    size = Math.addExact(start, length);
    if (size > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(size, 2 * bytes.length));
    }
    return start;
  }

  @Override
  public void write(int value) {
    int position = extend(1);
    bytes[position] = (byte) value;
  }

  @Override
  public void write(byte[] source) {
    write(source, 0, source.length);
  }

  @Override
  public void write(byte[] source, int offset, int length) {
    int position = extend(length);
    System.arraycopy(source, offset, bytes, position, length);
  }

  public void write(Bytes value) {
    write(value.array(), value.offset(), value.length());
  }

  public void write(ByteSink other) {
    write(other.bytes, 0, other.size);
  }

  public void write(TextBuffer text) {
    write(text.array(), 0, text.length());
  }

  public void writeUtf8(String text) {
    write(text.getBytes(UTF_8));
  }

  /** Writes the lowest {@code width} bytes of the value. */
  public void writeFixed(long value, int width) {
    setFixed(extend(width), value, width);
  }

  public void setFixed(int position, long value, int width) {
    for (int index = 0; index < width; index++) {
      bytes[position + index] = (byte) (value >> (Byte.SIZE * (width - 1 - index)));
    }
  }

  public void writeInt(int value) {
    writeFixed(value, Integer.BYTES);
  }

  /** Writes Hadoop's variable-length form, which {@link ByteCursor#readVarLong} describes. */
  public void writeVarLong(long value) {
    if (value >= ByteCursor.SMALLEST_SINGLE_BYTE && value <= Byte.MAX_VALUE) {
      write((int) value);
      return;
    }
    long magnitude = value < 0 ? ~value : value;
    int width = Long.BYTES - Long.numberOfLeadingZeros(magnitude) / Byte.SIZE;
    write(ByteCursor.SMALLEST_SINGLE_BYTE - width - (value < 0 ? Long.BYTES : 0));
    writeFixed(magnitude, width);
  }

  /** Writes the length and then the bytes, as Hadoop's {@code Text} does. */
  public void writeSized(Bytes value) {
    writeVarLong(value.length());
    write(value);
  }

  /** Writes the bytes to the stream and forgets them. */
  public void drainTo(OutputStream output) throws IOException {
    output.write(bytes, 0, size);
    size = 0;
  }
}
