package dev.skep.format.records.serde;

import com.google.common.base.Ascii;
import java.util.Locale;

/** Quotes text for messages, as the user would write it in HiveQL. */
public final class Literals {
  private static final int EXCERPT_LENGTH = 60;

  private Literals() {}

  /** The start of a value that may be long. */
  public static String excerpt(String text) {
    return quote(Ascii.truncate(text, EXCERPT_LENGTH, "..."));
  }

  public static String quote(String text) {
    StringBuilder literal = new StringBuilder("'");
    for (int index = 0; index < text.length(); index++) {
      char character = text.charAt(index);
      switch (character) {
        case '\t' -> literal.append("\\t");
        case '\n' -> literal.append("\\n");
        case '\r' -> literal.append("\\r");
        case '\\', '\'' -> literal.append('\\').append(character);
        default ->
            literal.append(
                character < ' '
                    ? String.format(Locale.ROOT, "\\%03o", (int) character)
                    : character);
      }
    }
    return literal.append('\'').toString();
  }
}
