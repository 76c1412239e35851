package dev.skep.functions.string;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.BINARY;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.declare.TypeGroup.DATE_TIME;
import static dev.skep.functions.declare.TypeGroup.INTEGRAL;
import static dev.skep.functions.declare.TypeGroup.NUMERIC;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import dev.skep.core.text.Utf8Text;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.TypeGroup;

/** Functions that cut a part out of a string. */
final class SubstringFunctions {
  private static final Bytes BLANK = Bytes.of(" ");

  private SubstringFunctions() {}

  @Scalar(
      name = "substr",
      aliases = {"substring", "mid"},
      doc =
          "substr(s, start[, length]): part of a string or binary value. Positions count from 1, or from the end if negative; 0 is the same as 1.")
  @Example(sql = "substr('2024-07-15', 6, 2)", result = "07")
  @Example(sql = "substr('report.csv', -3)", result = "csv")
  static BoundScalar substr(Call call) {
    call.requireCount(2, 3)
        .require(0, TEXT, NUMERIC, DATE_TIME, TypeGroup.BINARY)
        .require(1, INTEGRAL)
        .require(2, INTEGRAL);
    Type type = call.type(0) == BINARY ? BINARY : STRING;
    boolean toEnd = call.size() == 2;
    return call.taking(type, BIGINT, BIGINT)
        .returning(type)
        .perRow(
            (arguments, row, result) -> {
              long start = arguments.column(1).getLong(row);
              long length = toEnd ? Integer.MAX_VALUE : arguments.column(2).getLong(row);
              if (start == (int) start && length == (int) length) {
                result.setBytes(row, cut(arguments.column(0).getBytes(row), type, start, length));
              } else {
                result.setNull(row);
              }
            });
  }

  private static Bytes cut(Bytes text, Type type, long start, long length) {
    if (type == BINARY || StringBytes.isAscii(text)) {
      Range range = Range.of(text.length(), start, length);
      return text.slice(range.start(), range.end());
    }
    // Hive's jobs cut by these characters too. Only its simple fetches count Java's chars, and so
    // halve an emoji.
    // Counting from the start needs no count of the rest: the number of bytes is bound enough.
    Range range = Range.of(start < 0 ? StringBytes.length(text) : text.length(), start, length);
    int first = StringBytes.advance(text, 0, range.start());
    return text.slice(first, StringBytes.advance(text, first, range.end() - range.start()));
  }

  private record Range(int start, int end) {
    static Range of(int available, long position, long length) {
      if (length <= 0 || Math.abs(position) > available) {
        return new Range(0, 0);
      }
      long start = position < 0 ? available + position : Math.max(position - 1, 0);
      return new Range((int) start, (int) Math.min(start + length, available));
    }
  }

  @Scalar(
      name = "substring_index",
      doc =
          "substring_index(s, delimiter, n): what comes before the nth delimiter or, for a negative n, after the nth from the end.")
  @Example(sql = "substring_index('www.example.org', '.', 2)", result = "www.example")
  @Example(sql = "substring_index('www.example.org', '.', -1)", result = "org")
  static BoundScalar substringIndex(Call call) {
    call.requireCount(3)
        .requireTyped(0, TEXT)
        .requireTyped(1, TEXT)
        .requireInt(2)
        .refuseUntypedNull(2);
    return call.taking(STRING, STRING, INT)
        .returning(STRING)
        .boxed(
            arguments ->
                upToDelimiter(
                    StringBytes.repaired(arguments.getBytes(0)),
                    StringBytes.repaired(arguments.getBytes(1)),
                    arguments.getLong(2)));
  }

  private static Bytes upToDelimiter(Bytes text, Bytes delimiter, long count) {
    if (count == 0 || delimiter.isEmpty()) {
      return Bytes.EMPTY;
    }
    int position = count > 0 ? -1 : text.length();
    for (long remaining = Math.abs(count); remaining > 0; remaining--) {
      position =
          count > 0
              ? StringBytes.indexOf(text, delimiter, position + 1)
              : StringBytes.lastIndexOf(text, delimiter, position - 1);
      if (position < 0) {
        return text;
      }
    }
    // Counting from the end, Hive leaves out only the first character of a longer delimiter.
    return count > 0
        ? text.slice(0, position)
        : text.slice(StringBytes.advance(text, position, 1), text.length());
  }

  @Scalar(
      name = "trim",
      doc =
          "trim(s[, characters]): the string without blanks, or without any of the characters, at both ends.")
  @Example(sql = "trim('--a-b-', '-')", result = "a-b")
  static BoundScalar trim(Call call) {
    return bindTrim(call, true, true);
  }

  @Scalar(
      name = "ltrim",
      doc =
          "ltrim(s[, characters]): the string without blanks, or without any of the characters, at its start.")
  @Example(sql = "ltrim('00120', '0')", result = "120")
  static BoundScalar ltrim(Call call) {
    return bindTrim(call, true, false);
  }

  @Scalar(
      name = "rtrim",
      doc =
          "rtrim(s[, characters]): the string without blanks, or without any of the characters, at its end.")
  @Example(sql = "rtrim('1.500', '0')", result = "1.5")
  static BoundScalar rtrim(Call call) {
    return bindTrim(call, false, true);
  }

  private static BoundScalar bindTrim(Call call, boolean leading, boolean trailing) {
    boolean blanks = call.requireCount(1, 2).requireAll(TEXT).size() == 1;
    return call.takingAll(STRING)
        .returning(STRING)
        .perRow(
            (arguments, row, result) -> {
              Bytes characters = blanks ? BLANK : arguments.column(1).getBytes(row);
              result.setBytes(
                  row, trimmed(arguments.column(0).getBytes(row), characters, leading, trailing));
            });
  }

  private static Bytes trimmed(Bytes text, Bytes characters, boolean leading, boolean trailing) {
    int start = 0;
    int end = text.length();
    while (leading && start < end && isAmong(text, start, characters)) {
      start = StringBytes.advance(text, start + 1, 0);
    }
    for (int index = end - 1; trailing && index >= start; index--) {
      if (Utf8Text.startsCharacter(text.byteAt(index))) {
        if (!isAmong(text, index, characters)) {
          break;
        }
        end = index;
      }
    }
    return text.slice(start, end);
  }

  private static boolean isAmong(Bytes text, int position, Bytes characters) {
    int end = StringBytes.advance(text, position + 1, 0);
    return StringBytes.indexOf(characters, text.slice(position, end), 0) >= 0;
  }
}
