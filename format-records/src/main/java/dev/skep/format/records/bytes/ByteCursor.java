package dev.skep.format.records.bytes;

import dev.skep.core.value.Bytes;

/** Reads big-endian numbers from part of an array, and never past the end of that part. */
public final class ByteCursor {
  static final int SMALLEST_SINGLE_BYTE = -112;

  private byte[] bytes = new byte[0];
  private int position;
  private int limit;

  public ByteCursor reset(byte[] array, int start, int end) {
    bytes = array;
    position = start;
    limit = end;
    return this;
  }

  public ByteCursor reset(ByteSink contents) {
    return reset(contents.array(), 0, contents.size());
  }

  public byte[] array() {
    return bytes;
  }

  public int position() {
    return position;
  }

  public int remaining() {
    return limit - position;
  }

  /** Moves past the bytes, and gives the position of the first. */
  public int skip(int length) throws MalformedDataException {
    if (length < 0 || length > remaining()) {
      throw new MalformedDataException("a value is longer than the record that holds it");
    }
    position += length;
    return position - length;
  }

  public byte readByte() throws MalformedDataException {
    return bytes[skip(1)];
  }

  /** Reads {@code width} bytes as the lowest of a long. */
  public long readFixed(int width) throws MalformedDataException {
    long value = 0;
    for (int index = skip(width); index < position; index++) {
      value = value << Byte.SIZE | (bytes[index] & 0xFF);
    }
    return value;
  }

  public int readInt() throws MalformedDataException {
    return (int) readFixed(Integer.BYTES);
  }

  /**
   * Reads Hadoop's variable-length form. A first byte from -112 up is the value; a lower one gives
   * the sign and the number of bytes that follow, which are complemented in a negative value.
   */
  public long readVarLong() throws MalformedDataException {
    byte first = readByte();
    return varLong(first, readFixed(bytesAfter(first)));
  }

  /** Reads a variable-length number that counts something. */
  public int readCount() throws MalformedDataException {
    return checkedCount(readVarLong());
  }

  public Bytes readBytes(int length) throws MalformedDataException {
    return Bytes.copyOf(bytes, skip(length), length);
  }

  /** How many bytes follow this first byte of a variable-length number. */
  public static int bytesAfter(byte first) {
    return first >= SMALLEST_SINGLE_BYTE ? 0 : (SMALLEST_SINGLE_BYTE - first - 1) % Long.BYTES + 1;
  }

  /** The variable-length number with this first byte and these following ones. */
  public static long varLong(byte first, long rest) {
    if (first >= SMALLEST_SINGLE_BYTE) {
      return first;
    }
    return first < SMALLEST_SINGLE_BYTE - Long.BYTES ? ~rest : rest;
  }

  public static int checkedCount(long value) throws MalformedDataException {
    if (value < 0 || value > Integer.MAX_VALUE) {
      throw new MalformedDataException("it gives " + value + " as a length");
    }
    return (int) value;
  }
}
