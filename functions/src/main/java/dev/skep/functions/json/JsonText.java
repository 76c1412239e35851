package dev.skep.functions.json;

import dev.skep.core.text.FloatText;
import dev.skep.core.text.TextBuffer;
import dev.skep.core.value.Bytes;
import dev.skep.functions.string.StringBytes;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns JSON values into the text that Hive's functions return. Hive parses a document into Java
 * objects and prints those, so blanks and repeated members go, and {@code 1.50} becomes {@code
 * 1.5}.
 */
final class JsonText {
  private static final String ESCAPED = "\b\f\n\r\t";
  private static final String ESCAPE_LETTERS = "bfnrt";
  private static final Bytes NEGATIVE_ZERO = Bytes.of("-0");

  private JsonText() {}

  /** A string without its quotes, NULL for a null or missing value, and anything else as JSON. */
  static @Nullable Bytes of(JsonDocument document, int value) {
    if (value == JsonDocument.MISSING || document.isNull(value)) {
      return null;
    }
    if (document.isObject(value) || document.isArray(value)) {
      TextBuffer output = new TextBuffer();
      write(document, value, output);
      return StringBytes.repaired(output.toBytes());
    }
    Bytes source = document.source(value);
    if (document.isString(value)) {
      return StringBytes.repaired(unescape(source));
    }
    return document.isBoolean(value) ? source : number(source);
  }

  /** Writes a well-formed value as compact JSON. */
  static void write(JsonDocument document, int value, TextBuffer output) {
    if (document.isObject(value)) {
      writeObject(document, value, output);
    } else if (document.isArray(value)) {
      writeArray(document, value, output);
    } else if (document.isString(value)) {
      writeString(unescape(document.source(value)), output);
    } else if (document.isBoolean(value) || document.isNull(value)) {
      output.append(document.source(value));
    } else {
      Bytes number = number(document.source(value));
      boolean infinite = number.byteAt(number.length() - 1) == 'y';
      if (infinite) {
        writeString(number, output);
      } else {
        output.append(number);
      }
    }
  }

  private static void writeObject(JsonDocument document, int object, TextBuffer output) {
    output.append('{');
    int written = 0;
    for (Map.Entry<Bytes, Integer> member : document.members(object).entrySet()) {
      if (written++ > 0) {
        output.append(',');
      }
      writeString(member.getKey(), output);
      write(document, member.getValue(), output.append(':'));
    }
    output.append('}');
  }

  private static void writeArray(JsonDocument document, int array, TextBuffer output) {
    output.append('[');
    int written = 0;
    for (int element : document.elements(array)) {
      if (written++ > 0) {
        output.append(',');
      }
      write(document, element, output);
    }
    output.append(']');
  }

  private static void writeString(Bytes text, TextBuffer output) {
    output.append('"');
    for (int index = 0; index < text.length(); index++) {
      byte next = text.byteAt(index);
      if (next == '"' || next == '\\') {
        output.append('\\').append(next);
      } else if (next < 0 || next >= ' ') {
        output.append(next);
      } else if (ESCAPED.indexOf(next) >= 0) {
        output.append('\\').append(ESCAPE_LETTERS.charAt(ESCAPED.indexOf(next)));
      } else {
        output.append("\\u00" + HexFormat.of().withUpperCase().toHexDigits(next));
      }
    }
    output.append('"');
  }

  private static Bytes number(Bytes source) {
    for (int index = 0; index < source.length(); index++) {
      byte next = source.byteAt(index);
      if (next == '.' || next == 'e' || next == 'E') {
        return Bytes.of(FloatText.of(Double.parseDouble(source.toString())));
      }
    }
    return source.equals(NEGATIVE_ZERO) ? source.slice(1, 2) : source;
  }

  /** The content of a well-formed string, which is given with its quotes. */
  static Bytes unescape(Bytes quoted) {
    byte[] array = quoted.array();
    int end = quoted.end() - 1;
    for (int index = quoted.offset() + 1; index < end; index++) {
      if (array[index] == '\\') {
        return Bytes.of(unescape(quoted.toString()));
      }
    }
    return quoted.slice(1, quoted.length() - 1);
  }

  private static String unescape(String quoted) {
    StringBuilder text = new StringBuilder(quoted.length());
    for (int index = 1; index < quoted.length() - 1; index++) {
      char next = quoted.charAt(index);
      if (next != '\\') {
        text.append(next);
      } else if (quoted.charAt(++index) == 'u') {
        text.append((char) HexFormat.fromHexDigits(quoted, index + 1, index + 5));
        index += 4;
      } else {
        int known = ESCAPE_LETTERS.indexOf(quoted.charAt(index));
        text.append(known < 0 ? quoted.charAt(index) : ESCAPED.charAt(known));
      }
    }
    return text.toString();
  }
}
