package dev.skep.format.records.bytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Searches eight bytes at a time. Each search covers {@code from} up to {@code to}, and gives
 * {@code to} where it finds nothing.
 */
public final class ByteSearch {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long LOW_BITS = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private ByteSearch() {}

  public static int indexOf(byte[] bytes, int from, int to, byte wanted) {
    long pattern = repeat(wanted);
    // Reading past `to` is harmless, and saves a short cell the byte-by-byte loop.
    int wordsEnd = Math.min(to, bytes.length - Long.BYTES + 1);
    int position = from;
    for (; position < wordsEnd; position += Long.BYTES) {
      long found = zeroBytes(word(bytes, position) ^ pattern);
      if (found != 0) {
        return Math.min(position + firstByte(found), to);
      }
    }
    while (position < to && bytes[position] != wanted) {
      position++;
    }
    return Math.min(position, to);
  }

  /** The place of the {@code count}th such byte, from 1. */
  public static int indexOfNth(byte[] bytes, int from, int to, byte wanted, int count) {
    long pattern = repeat(wanted);
    int position = from;
    int left = count;
    for (; position <= to - Long.BYTES; position += Long.BYTES) {
      long differences = word(bytes, position) ^ pattern;
      long found = ~(((differences & ~HIGH_BITS) + ~HIGH_BITS) | differences) & HIGH_BITS;
      if (Long.bitCount(found) >= left) {
        for (; left > 1; left--) {
          found &= found - 1;
        }
        return position + firstByte(found);
      }
      left -= Long.bitCount(found);
    }
    for (; position < to; position++) {
      if (bytes[position] == wanted && --left == 0) {
        return position;
      }
    }
    return to;
  }

  /** The first line feed or carriage return. */
  public static int indexOfLineEnd(byte[] bytes, int from, int to) {
    int position = nearLineEnd(bytes, from, to);
    while (position < to && bytes[position] != '\n' && bytes[position] != '\r') {
      position = nearLineEnd(bytes, position + 1, to);
    }
    return position;
  }

  public static int indexOf(byte[] bytes, int from, int to, byte[] wanted) {
    int position = indexOf(bytes, from, to, wanted[0]);
    while (position + wanted.length <= to) {
      if (matches(bytes, position, position + wanted.length, wanted)) {
        return position;
      }
      position = indexOf(bytes, position + 1, to, wanted[0]);
    }
    return to;
  }

  /** The first such byte that no escape byte protects. */
  public static int indexOfUnescaped(byte[] bytes, int from, int to, byte wanted, byte escape) {
    int position = from;
    while (position < to && bytes[position] != wanted) {
      position += bytes[position] == escape ? 2 : 1;
    }
    return Math.min(position, to);
  }

  public static boolean matches(byte[] bytes, int from, int to, byte[] wanted) {
    return to - from == wanted.length && Arrays.equals(bytes, from, to, wanted, 0, wanted.length);
  }

  public static boolean isAscii(byte[] bytes, int from, int to) {
    long seen = 0;
    int position = from;
    for (; position <= to - Long.BYTES; position += Long.BYTES) {
      seen |= word(bytes, position);
    }
    for (; position < to; position++) {
      seen |= bytes[position];
    }
    return (seen & HIGH_BITS) == 0;
  }

  /** Eight bytes, of which the first is the lowest. */
  public static long word(byte[] bytes, int position) {
    return (long) WORDS.get(bytes, position);
  }

  /** A place before which no line ends. It is mostly the line's end itself. */
  private static int nearLineEnd(byte[] bytes, int from, int to) {
    int position = from;
    for (; position < to - 2 * Long.BYTES; position += 2 * Long.BYTES) {
      long first = likelyLineEnds(word(bytes, position));
      long second = likelyLineEnds(word(bytes, position + Long.BYTES));
      if ((first | second) != 0) {
        return position + firstByte(first) + (first == 0 ? firstByte(second) : 0);
      }
    }
    return position;
  }

  /**
   * Marks LF and CR, and seldom more, in one test. With bits 1 to 3 flipped they are below 5, and
   * so are only three rare control characters, but neither the tab nor Hive's separators.
   */
  public static long likelyLineEnds(long word) {
    long flipped = word ^ repeat((byte) 0x0E);
    return (flipped - repeat((byte) 5)) & ~flipped & HIGH_BITS;
  }

  private static long repeat(byte value) {
    return (value & 0xFFL) * LOW_BITS;
  }

  /** Marks the first zero byte by its high bit. Marks beyond the first may be false. */
  private static long zeroBytes(long word) {
    return (word - LOW_BITS) & ~word & HIGH_BITS;
  }

  /** The place in its word of the first marked byte, or 8. */
  public static int firstByte(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }
}
