package dev.skep.core.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable run of bytes: the value of a STRING, VARCHAR, CHAR or BINARY. Text is meant to be
 * UTF-8, but nothing checks it, so that bad bytes pass through unchanged as they do in Hive.
 */
public final class Bytes implements Comparable<Bytes> {
  public static final Bytes EMPTY = wrap(new byte[0]);

  private final byte[] array;
  private final int offset;
  private final int length;

  private Bytes(byte[] array, int offset, int length) {
    this.array = array;
    this.offset = offset;
    this.length = length;
  }

  /** The UTF-8 encoding of the text. */
  public static Bytes of(String text) {
    return wrap(text.getBytes(UTF_8));
  }

  /** Takes the array without a copy: the caller must not change it afterwards. */
  public static Bytes wrap(byte[] array) {
    return new Bytes(array, 0, array.length);
  }

  /** Takes part of the array without a copy: the caller must not change it afterwards. */
  public static Bytes wrap(byte[] array, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, array.length);
    return new Bytes(array, offset, length);
  }

  public static Bytes copyOf(byte[] array, int offset, int length) {
    return wrap(Arrays.copyOfRange(array, offset, offset + length));
  }

  /** The array that holds the bytes from {@link #offset()} on, to read only. */
  public byte[] array() {
    return array;
  }

  public int offset() {
    return offset;
  }

  /** The index in {@link #array()} after the last byte. */
  public int end() {
    return offset + length;
  }

  public int length() {
    return length;
  }

  public boolean isEmpty() {
    return length == 0;
  }

  public byte byteAt(int index) {
    return array[offset + Objects.checkIndex(index, length)];
  }

  /** The bytes from {@code start} up to, but not including, {@code end}, without a copy. */
  public Bytes slice(int start, int end) {
    Objects.checkFromToIndex(start, end, length);
    return new Bytes(array, offset + start, end - start);
  }

  public byte[] toByteArray() {
    return Arrays.copyOfRange(array, offset, offset + length);
  }

  /** Compares byte by byte, unsigned, which for UTF-8 is the order of code points. */
  @Override
  public int compareTo(Bytes other) {
    return Arrays.compareUnsigned(
        array, offset, offset + length, other.array, other.offset, other.offset + other.length);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bytes that
        && Arrays.equals(
            array, offset, offset + length, that.array, that.offset, that.offset + that.length);
  }

  @Override
  public int hashCode() {
    int hash = 1;
    for (int index = offset; index < offset + length; index++) {
      hash = 31 * hash + array[index];
    }
    return hash;
  }

  /** The text, with U+FFFD in the place of bytes that are not UTF-8. */
  @Override
  public String toString() {
    return new String(array, offset, length, UTF_8);
  }
}
