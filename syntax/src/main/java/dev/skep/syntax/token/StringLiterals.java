package dev.skep.syntax.token;

import java.util.HexFormat;

/** Reads and writes string literals with Hive's escapes. */
public final class StringLiterals {
  private StringLiterals() {}

  /** A literal that reads back as the value. */
  public static String quote(String value) {
    StringBuilder literal = new StringBuilder("'");
    for (int index = 0; index < value.length(); index++) {
      char next = value.charAt(index);
      switch (next) {
        case '\'', '\\' -> literal.append('\\').append(next);
        case '\n' -> literal.append("\\n");
        case '\r' -> literal.append("\\r");
        case '\t' -> literal.append("\\t");
        default -> {
          if (Character.isISOControl(next)) {
            literal.append("\\u").append(HexFormat.of().toHexDigits(next));
          } else {
            literal.append(next);
          }
        }
      }
    }
    return literal.append('\'').toString();
  }

  /** The value of one or more literals that touch: {@code 'it''s'} is two, and means "its". */
  public static String unescape(String literals) {
    StringBuilder value = new StringBuilder(literals.length());
    int position = 0;
    while (position < literals.length()) {
      char quote = literals.charAt(position++);
      while (literals.charAt(position) != quote) {
        if (literals.charAt(position) == '\\') {
          position = escape(literals, position + 1, value);
        } else {
          value.append(literals.charAt(position++));
        }
      }
      position++;
    }
    return value.toString();
  }

  /** Appends what the escape after a backslash stands for, and returns the offset after it. */
  private static int escape(String text, int start, StringBuilder value) {
    char first = text.charAt(start);
    if (first == 'u' && hasDigits(text, start + 1, 4, 16)) {
      value.append((char) Integer.parseInt(text, start + 1, start + 5, 16));
      return start + 5;
    }
    // Octal escapes stop at \177: Hive reads '\201' as the three digits.
    if (first <= '1' && hasDigits(text, start, 3, 8)) {
      value.append((char) Integer.parseInt(text, start, start + 3, 8));
      return start + 3;
    }
    switch (first) {
      case '0' -> value.append('\0');
      case 'b' -> value.append('\b');
      case 'n' -> value.append('\n');
      case 'r' -> value.append('\r');
      case 't' -> value.append('\t');
      case 'Z' -> value.append('\032');
      // These keep their backslash, for LIKE to see.
      case '%', '_' -> value.append('\\').append(first);
      default -> value.append(first);
    }
    return start + 1;
  }

  private static boolean hasDigits(String text, int start, int count, int radix) {
    return start + count <= text.length()
        && text.substring(start, start + count)
            .chars()
            .allMatch(digit -> digit < 0x80 && Character.digit(digit, radix) >= 0);
  }
}
