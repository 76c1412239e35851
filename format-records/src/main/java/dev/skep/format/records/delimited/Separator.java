package dev.skep.format.records.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.records.bytes.ByteSearch;

/** What stands between the fields of a record, or between the parts of a nested value. */
final class Separator {
  /** In the place of an escape byte, where a table has none. */
  static final int NO_ESCAPE = Integer.MIN_VALUE;

  private final byte[] bytes;
  private final int escape;

  /** Only a single byte can be escaped. */
  Separator(byte[] bytes, int escape) {
    this.bytes = bytes;
    this.escape = escape;
  }

  byte[] bytes() {
    return bytes;
  }

  int length() {
    return bytes.length;
  }

  /** Whether it is one byte, which separates wherever it occurs. */
  boolean isPlain() {
    return bytes.length == 1 && escape == NO_ESCAPE;
  }

  /** Its first place, or {@code to}. */
  int find(byte[] text, int from, int to) {
    if (bytes.length > 1) {
      return ByteSearch.indexOf(text, from, to, bytes);
    }
    return escape == NO_ESCAPE
        ? ByteSearch.indexOf(text, from, to, bytes[0])
        : ByteSearch.indexOfUnescaped(text, from, to, bytes[0], (byte) escape);
  }

  @Override
  public String toString() {
    return new String(bytes, UTF_8);
  }
}
