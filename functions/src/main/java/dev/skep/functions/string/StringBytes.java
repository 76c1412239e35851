package dev.skep.functions.string;

import com.google.common.base.Utf8;
import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.Utf8Text;
import dev.skep.core.type.CharType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Works on text without decoding it. As in Hive, a character starts at each byte that is not a
 * continuation byte, whether or not the sequence is valid.
 */
public final class StringBytes {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long HIGH_BITS = 0x8080808080808080L;

  private static final long LOW_BITS = 0x0101010101010101L;

  private StringBytes() {}

  public static boolean isAscii(Bytes text) {
    byte[] array = text.array();
    int index = text.offset();
    int end = index + text.length();
    long seen = 0;
    for (; index + Long.BYTES <= end; index += Long.BYTES) {
      seen |= (long) WORDS.get(array, index);
    }
    for (; index < end; index++) {
      seen |= array[index];
    }
    return (seen & HIGH_BITS) == 0;
  }

  /**
   * The text with U+FFFD in the place of invalid bytes. That is what is left of it in the functions
   * for which Hive makes a Java string.
   */
  public static Bytes repaired(Bytes text) {
    return isAscii(text) || Utf8.isWellFormed(text.array(), text.offset(), text.length())
        ? text
        : Bytes.of(text.toString());
  }

  /** The number of characters. */
  static int length(Bytes text) {
    return isAscii(text) ? text.length() : Utf8Text.length(text);
  }

  /** The byte position so many characters after {@code start}, or the end of a shorter text. */
  static int advance(Bytes text, int start, int characters) {
    byte[] array = text.array();
    int remaining = characters;
    for (int index = start; index < text.length(); index++) {
      if (Utf8Text.startsCharacter(array[text.offset() + index]) && remaining-- == 0) {
        return index;
      }
    }
    return text.length();
  }

  /** The text with the trailing blanks that a CHAR has, where Hive lets a function see them. */
  public static Bytes padded(Bytes text, Type type) {
    return type instanceof CharType(int width)
        ? new TextBuffer().appendBlankPadded(text, width).toBytes()
        : text;
  }

  /** Whether {@code part} is found at the byte position, which may lie outside the text. */
  static boolean matchesAt(Bytes text, int position, Bytes part) {
    int start = text.offset() + position;
    return position >= 0
        && position <= text.length() - part.length()
        && Arrays.equals(
            text.array(), start, start + part.length(), part.array(), part.offset(), part.end());
  }

  /** The first byte position from {@code start} on at which {@code part} is found, or -1. */
  public static int indexOf(Bytes text, Bytes part, int start) {
    if (part.isEmpty()) {
      return start <= text.length() ? start : -1;
    }
    byte[] array = text.array();
    int offset = text.offset();
    int lastIndex = part.length() - 1;
    byte first = part.byteAt(0);
    byte last = part.byteAt(lastIndex);
    int index = start;
    // Eight places at a time are tried by the part's first and last byte.
    for (; index <= text.length() - lastIndex - Long.BYTES; index += Long.BYTES) {
      long differences =
          ((long) WORDS.get(array, offset + index) ^ (first & 0xFFL) * LOW_BITS)
              | ((long) WORDS.get(array, offset + index + lastIndex) ^ (last & 0xFFL) * LOW_BITS);
      long likely = (differences - LOW_BITS) & ~differences & LOW_BITS << 7;
      for (; likely != 0; likely &= likely - 1) {
        int position = index + Long.numberOfTrailingZeros(likely) / Byte.SIZE;
        if (matchesAt(text, position, part)) {
          return position;
        }
      }
    }
    for (; index < text.length() - lastIndex; index++) {
      if (array[offset + index] == first
          && array[offset + index + lastIndex] == last
          && matchesAt(text, index, part)) {
        return index;
      }
    }
    return -1;
  }

  /** The last byte position up to {@code start} at which {@code part} is found, or -1. */
  static int lastIndexOf(Bytes text, Bytes part, int start) {
    int index = Math.min(start, text.length() - part.length());
    while (index >= 0 && !matchesAt(text, index, part)) {
      index--;
    }
    return Math.max(index, -1);
  }

  /** The pieces between the occurrences of a separator that is not empty. */
  static List<Bytes> split(Bytes text, Bytes separator) {
    List<Bytes> pieces = new ArrayList<>();
    int start = 0;
    for (int found = indexOf(text, separator, 0);
        found >= 0;
        found = indexOf(text, separator, start)) {
      pieces.add(text.slice(start, found));
      start = found + separator.length();
    }
    pieces.add(text.slice(start, text.length()));
    return pieces;
  }

  /** Replaces each occurrence of a part that is not empty. */
  static Bytes replace(Bytes text, Bytes part, Bytes replacement) {
    int found = indexOf(text, part, 0);
    if (found < 0) {
      return text;
    }
    TextBuffer replaced = new TextBuffer();
    int start = 0;
    for (; found >= 0; found = indexOf(text, part, start)) {
      replaced.append(text.slice(start, found)).append(replacement);
      start = found + part.length();
    }
    return replaced.append(text.slice(start, text.length())).toBytes();
  }
}
