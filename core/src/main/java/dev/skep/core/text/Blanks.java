package dev.skep.core.text;

/** The bytes that Hive allows around a value. It has a set for each kind of value. */
enum Blanks {
  /** Those of {@code String.trim}. */
  CONTROLS(0xFFFF_FFFFL),
  /** Those of {@code Character.isWhitespace}. */
  WHITE_SPACE(0xF000_3E00L),
  /** Tab, vertical tab and form feed, but no line end. */
  WITHIN_LINE(0x1A00L);

  private final long members;

  /** Each set has the blank, and the control characters whose bits are given. */
  Blanks(long controls) {
    this.members = controls | (1L << ' ');
  }

  int skipLeading(byte[] text, int start, int end) {
    int position = start;
    while (position < end && contains(text[position])) {
      position++;
    }
    return position;
  }

  int skipTrailing(byte[] text, int start, int end) {
    int position = end;
    while (position > start && contains(text[position - 1])) {
      position--;
    }
    return position;
  }

  private boolean contains(byte unit) {
    return unit >= 0 && unit <= ' ' && ((members >> unit) & 1) != 0;
  }
}
