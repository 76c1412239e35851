package dev.skep.core.text;

/**
 * Finds the ends of a byte range without its blanks and control characters, like {@code
 * String.trim}.
 */
final class Blanks {
  private Blanks() {}

  static int skipLeading(byte[] text, int start, int end) {
    int position = start;
    while (position < end && isBlank(text[position])) {
      position++;
    }
    return position;
  }

  static int skipTrailing(byte[] text, int start, int end) {
    int position = end;
    while (position > start && isBlank(text[position - 1])) {
      position--;
    }
    return position;
  }

  private static boolean isBlank(byte unit) {
    return unit >= 0 && unit <= ' ';
  }
}
