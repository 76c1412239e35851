package dev.skep.functions.string;

import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import dev.skep.core.text.TextBuffer;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.CharType;
import dev.skep.core.type.Type;
import dev.skep.core.type.VarcharType;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Results;
import dev.skep.functions.declare.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;

/** Functions that put strings together. */
final class ConcatenationFunctions {
  private static final Bytes NULL_ELEMENT = Bytes.of("null");
  private static final Bytes BLANK = Bytes.of(" ");
  private static final int MOST_BYTES = Integer.MAX_VALUE / 2;

  private ConcatenationFunctions() {}

  @Scalar(
      name = "concat",
      doc = "concat(a, ...): the values as strings, one after the other. NULL if any of them is.")
  @Example(sql = "concat('order-', 7)", result = "order-7")
  static BoundScalar concat(Call call) {
    call.requireAll(PRIMITIVE);
    return call.takingAll(STRING)
        .returning(concatenated(call.types()))
        .perThread(
            () -> {
              TextBuffer joined = new TextBuffer();
              return (arguments, row, result) -> {
                joined.clear();
                for (int index = 0; index < arguments.columns().size(); index++) {
                  joined.append(arguments.column(index).getBytes(row));
                }
                result.setBytes(row, joined.array(), 0, joined.length());
              };
            });
  }

  private static Type concatenated(List<Type> types) {
    long length = 0;
    for (Type type : types) {
      length +=
          switch (type) {
            case CharType(int characters) -> characters;
            case VarcharType(int characters) -> characters;
            default -> Integer.MAX_VALUE;
          };
    }
    if (types.stream().allMatch(CharType.class::isInstance)) {
      return length > 0 && length <= CharType.MAX_LENGTH ? new CharType((int) length) : STRING;
    }
    return length <= VarcharType.MAX_LENGTH ? new VarcharType((int) length) : STRING;
  }

  @Scalar(
      name = "concat_ws",
      doc =
          "concat_ws(separator, a, ...): joins strings and arrays of strings. A NULL argument is left out, but a NULL inside an array is written as 'null'.")
  @Example(sql = "concat_ws('/', 'usr', NULL, array('local', 'bin'))", result = "usr/local/bin")
  static BoundScalar concatWithSeparator(Call call) {
    call.requireCount(2, Call.MANY).require(0, TEXT);
    List<Type> types = new ArrayList<>();
    for (Type type : call.types()) {
      if (!TEXT.contains(type instanceof ArrayType(Type element) ? element : type)) {
        throw call.wrongType(types.size(), "a string or an array of strings");
      }
      types.add(type instanceof ArrayType ? type : STRING);
    }
    return call.taking(types)
        .returning(STRING)
        .calledOnNull()
        .perRow(
            (arguments, row, result) ->
                Results.set(
                    result, row, arguments.column(0).isNull(row) ? null : join(arguments, row)));
  }

  private static Bytes join(Batch arguments, int row) {
    Bytes separator = arguments.column(0).getBytes(row);
    TextBuffer joined = new TextBuffer();
    Bytes gap = Bytes.EMPTY;
    for (int index = 1; index < arguments.columns().size(); index++) {
      Vector column = arguments.column(index);
      if (column.isNull(row)) {
        continue;
      }
      // An empty array adds nothing itself, but gets its separator like an empty string.
      joined.append(gap);
      gap = separator;
      if (column.type() instanceof ArrayType(Type element)
          && column.get(row) instanceof List<?> elements) {
        for (int position = 0; position < elements.size(); position++) {
          joined.append(position == 0 ? Bytes.EMPTY : separator);
          joined.append(
              elements.get(position) instanceof Bytes text
                  ? StringBytes.padded(text, element)
                  : NULL_ELEMENT);
        }
      } else {
        joined.append(column.getBytes(row));
      }
    }
    return StringBytes.repaired(joined.toBytes());
  }

  @Scalar(name = "repeat", doc = "repeat(s, n): the string n times over.")
  @Example(sql = "repeat('ab', 3)", result = "ababab")
  static Bytes repeat(Bytes text, int times) {
    int count = text.isEmpty() ? 0 : Math.max(times, 0);
    byte[] repeated = new byte[checkedLength((long) text.length() * count)];
    for (int index = 0; index < count; index++) {
      System.arraycopy(text.array(), text.offset(), repeated, index * text.length(), text.length());
    }
    return Bytes.wrap(repeated);
  }

  @Scalar(name = "space", doc = "space(n): a string of n blanks.")
  @Example(sql = "concat('a', space(2), 'b')", result = "a  b")
  static Bytes space(int count) {
    return repeat(BLANK, count);
  }

  @Scalar(
      name = "lpad",
      doc =
          "lpad(s, n, pad): the string made n characters long, by repeating pad before it or by cutting off its end. NULL if pad is empty.")
  @Example(sql = "lpad(42, 5, '0')", result = "00042")
  static BoundScalar lpad(Call call) {
    return bindPad(call, (text, padding) -> padding + text);
  }

  @Scalar(
      name = "rpad",
      doc =
          "rpad(s, n, pad): the string made n characters long, by repeating pad after it or by cutting off its end. NULL if pad is empty.")
  @Example(sql = "rpad('ab', 5, '.-')", result = "ab.-.")
  static BoundScalar rpad(Call call) {
    return bindPad(call, (text, padding) -> text + padding);
  }

  private static BoundScalar bindPad(Call call, BinaryOperator<String> combine) {
    call.requireCount(3).requireAll(PRIMITIVE).requireInt(1).refuseUntypedNull(1);
    return call.taking(STRING, INT, STRING)
        .returning(STRING)
        .boxed(
            arguments -> {
              String text = arguments.getBytes(0).toString();
              int length = checkedLength(arguments.getLong(1));
              String pad = arguments.getBytes(2).toString();
              if (pad.isEmpty()) {
                return null;
              }
              if (length < 0) {
                throw FUNCTION_FAILED.of(
                    call.name() + " cannot make a string of " + length + " characters");
              }
              int missing = length - text.length();
              return Bytes.of(
                  missing <= 0
                      ? text.substring(0, length)
                      : combine.apply(
                          text,
                          pad.repeat(Math.ceilDiv(missing, pad.length())).substring(0, missing)));
            });
  }

  private static int checkedLength(long length) {
    if (length > MOST_BYTES) {
      throw FUNCTION_FAILED.of("A string of " + length + " bytes is too long");
    }
    return (int) length;
  }

  @Scalar(
      name = "elt",
      doc = "elt(n, a, ...): the nth of the other arguments as a string, or NULL if there is none.")
  @Example(sql = "elt(2, 'red', 'green')", result = "green")
  static BoundScalar elt(Call call) {
    List<Type> types =
        new ArrayList<>(
            Collections.nCopies(
                call.requireCount(2, Call.MANY).requireAll(PRIMITIVE).size(), STRING));
    types.set(0, INT);
    return call.taking(types)
        .returning(STRING)
        .calledOnNull()
        .boxed(
            arguments ->
                arguments.find(0) instanceof Integer index && index >= 1 && index < arguments.size()
                    ? arguments.find(index)
                    : null);
  }
}
