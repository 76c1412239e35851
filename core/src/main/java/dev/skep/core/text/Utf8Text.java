package dev.skep.core.text;

import dev.skep.core.type.CharType;
import dev.skep.core.type.Type;
import dev.skep.core.type.VarcharType;
import dev.skep.core.value.Bytes;

/** Counts and cuts text by characters, as CHAR and VARCHAR need. */
public final class Utf8Text {
  private Utf8Text() {}

  /** The number of characters: of bytes that do not continue another. */
  public static int length(Bytes text) {
    int characters = 0;
    for (int index = 0; index < text.length(); index++) {
      characters += startsCharacter(text.byteAt(index)) ? 1 : 0;
    }
    return characters;
  }

  /** The value that a type keeps: all of the text, unless it is a CHAR or VARCHAR. */
  public static Bytes fitted(Bytes text, Type type) {
    return switch (type) {
      case VarcharType(int most) -> toVarchar(text, most);
      case CharType(int most) -> toChar(text, most);
      default -> text;
    };
  }

  /** The value that a VARCHAR of this length keeps. */
  public static Bytes toVarchar(Bytes text, int length) {
    if (text.length() <= length) {
      return text;
    }
    int characters = 0;
    for (int index = 0; index < text.length(); index++) {
      if (startsCharacter(text.byteAt(index)) && characters++ == length) {
        return text.slice(0, index);
      }
    }
    return text;
  }

  /** The value that a CHAR of this length keeps, which has no trailing blanks. */
  public static Bytes toChar(Bytes text, int length) {
    Bytes cut = toVarchar(text, length);
    int end = cut.length();
    while (end > 0 && cut.byteAt(end - 1) == ' ') {
      end--;
    }
    return cut.slice(0, end);
  }

  /** Whether the byte is no continuation of a character. */
  public static boolean startsCharacter(byte unit) {
    return (unit & 0xC0) != 0x80;
  }
}
