package dev.skep.functions.json;

import dev.skep.core.value.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * JSON text that is read in place: a value is known by the position of its first byte, and no tree
 * is built. Logs are full of broken lines, so malformed text gives {@link #MISSING} and costs no
 * exception.
 *
 * <p>It accepts what Hive's parser does: control characters inside strings, a backslash before any
 * character, and anything at all after the first value.
 */
final class JsonDocument {
  /** In the place of a position: there is no such value, or the text is malformed. */
  static final int MISSING = -1;

  private static final int MAX_DEPTH = 1000;
  private static final int MAX_DIGITS = 1000;
  private static final int[] NO_VALUES = {};

  private final byte[] bytes;
  private final int start;
  private final int limit;

  JsonDocument(Bytes text) {
    this.bytes = text.array();
    this.start = text.offset();
    this.limit = start + text.length();
  }

  /** The outermost value, which has not been checked yet. */
  int root() {
    return skipBlanks(start);
  }

  /** Whether the value, and everything inside it, is well formed. */
  boolean isValid(int value) {
    return skipValue(value, 0) != MISSING;
  }

  boolean isObject(int value) {
    return byteAt(value) == '{';
  }

  boolean isArray(int value) {
    return byteAt(value) == '[';
  }

  boolean isString(int value) {
    return byteAt(value) == '"';
  }

  boolean isBoolean(int value) {
    return byteAt(value) == 't' || byteAt(value) == 'f';
  }

  boolean isNull(int value) {
    return byteAt(value) == 'n';
  }

  /** The text of a well-formed value, as it was written. */
  Bytes source(int value) {
    return Bytes.wrap(bytes, value, skipValue(value, 0) - value);
  }

  /**
   * Finds several members of an object in one pass, which also checks the whole object. Of members
   * with the same name the last counts. Null where the value is no well-formed object.
   */
  int @Nullable [] find(int object, List<Bytes> names) {
    int[] values = new int[names.size()];
    Arrays.fill(values, MISSING);
    return isObject(object) && skipObject(object, 1, names, values) != MISSING ? values : null;
  }

  /** The members of a well-formed object, by their unescaped names. */
  Map<Bytes, Integer> members(int object) {
    Map<Bytes, Integer> members = new LinkedHashMap<>();
    int position = skipBlanks(object + 1);
    while (isString(position)) {
      int nameEnd = skipString(position);
      int value = skipBlanks(skipBlanks(nameEnd) + 1);
      members.put(JsonText.unescape(Bytes.wrap(bytes, position, nameEnd - position)), value);
      position = nextItem(value);
    }
    return members;
  }

  /** The elements of a well-formed array. */
  List<Integer> elements(int array) {
    List<Integer> elements = new ArrayList<>();
    for (int position = skipBlanks(array + 1);
        byteAt(position) != ']';
        position = nextItem(position)) {
      elements.add(position);
    }
    return elements;
  }

  /** Where the item after this value starts, or else the closing bracket. */
  private int nextItem(int value) {
    int position = skipBlanks(skipValue(value, 0));
    return byteAt(position) == ',' ? skipBlanks(position + 1) : position;
  }

  private int skipValue(int value, int depth) {
    return switch (byteAt(value)) {
      case '"' -> skipString(value);
      case '{' -> depth < MAX_DEPTH ? skipObject(value, depth + 1, List.of(), NO_VALUES) : MISSING;
      case '[' -> depth < MAX_DEPTH ? skipArray(value, depth + 1) : MISSING;
      case 't' -> skipWord(value, "true");
      case 'f' -> skipWord(value, "false");
      case 'n' -> skipWord(value, "null");
      default -> skipNumber(value);
    };
  }

  private int skipObject(int object, int depth, List<Bytes> names, int[] values) {
    int position = skipBlanks(object + 1);
    if (byteAt(position) == '}') {
      return position + 1;
    }
    while (isString(position)) {
      int nameEnd = skipString(position);
      int colon = skipBlanks(nameEnd);
      if (byteAt(colon) != ':') {
        return MISSING;
      }
      int value = skipBlanks(colon + 1);
      if (values.length > 0) {
        Bytes name = JsonText.unescape(Bytes.wrap(bytes, position, nameEnd - position));
        for (int index = 0; index < values.length; index++) {
          if (name.equals(names.get(index))) {
            values[index] = value;
          }
        }
      }
      position = skipBlanks(skipValue(value, depth));
      if (byteAt(position) != ',') {
        return byteAt(position) == '}' ? position + 1 : MISSING;
      }
      position = skipBlanks(position + 1);
    }
    return MISSING;
  }

  private int skipArray(int array, int depth) {
    int position = skipBlanks(array + 1);
    if (byteAt(position) == ']') {
      return position + 1;
    }
    while (true) {
      position = skipBlanks(skipValue(position, depth));
      if (byteAt(position) != ',') {
        return byteAt(position) == ']' ? position + 1 : MISSING;
      }
      position = skipBlanks(position + 1);
    }
  }

  private int skipString(int string) {
    for (int position = string + 1; position < limit; position++) {
      byte next = bytes[position];
      if (next == '"') {
        return position + 1;
      }
      if (next == '\\' && byteAt(++position) == 'u' && !isCodeUnit(position + 1)) {
        return MISSING;
      }
    }
    return MISSING;
  }

  private boolean isCodeUnit(int position) {
    for (int index = position; index < position + 4; index++) {
      if (!HexFormat.isHexDigit(byteAt(index))) {
        return false;
      }
    }
    return true;
  }

  private int skipWord(int position, String word) {
    for (int index = 0; index < word.length(); index++) {
      if (byteAt(position + index) != word.charAt(index)) {
        return MISSING;
      }
    }
    return position + word.length();
  }

  private int skipNumber(int number) {
    int position = byteAt(number) == '-' ? number + 1 : number;
    position = byteAt(position) == '0' ? position + 1 : skipDigits(position);
    if (byteAt(position) == '.') {
      position = skipDigits(position + 1);
    }
    if (byteAt(position) == 'e' || byteAt(position) == 'E') {
      boolean signed = byteAt(position + 1) == '+' || byteAt(position + 1) == '-';
      position = skipDigits(position + (signed ? 2 : 1));
    }
    return position - number > MAX_DIGITS ? MISSING : position;
  }

  private int skipDigits(int first) {
    int position = first;
    while (byteAt(position) >= '0' && byteAt(position) <= '9') {
      position++;
    }
    return position > first ? position : MISSING;
  }

  private int skipBlanks(int first) {
    int position = first;
    int next = byteAt(position);
    while (next <= ' ' && (next == ' ' || next == '\n' || next == '\t' || next == '\r')) {
      next = byteAt(++position);
    }
    return position;
  }

  /** Zero, which no rule accepts, at {@link #MISSING} and past the end: so failure carries on. */
  private int byteAt(int position) {
    return position >= 0 && position < limit ? bytes[position] & 0xff : 0;
  }
}
