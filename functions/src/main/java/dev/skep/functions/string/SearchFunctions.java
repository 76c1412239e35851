package dev.skep.functions.string;

import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;
import static java.util.Objects.requireNonNullElse;

import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.Values;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.BoxedFunction;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import java.util.List;

/** Functions that look for a plain string or value. */
final class SearchFunctions {
  private static final Bytes COMMA = Bytes.of(",");

  private SearchFunctions() {}

  @Scalar(
      name = "instr",
      doc =
          "instr(s, part[, start[, n]]): where part occurs for the nth time from start on, counting from 1, or 0 if it does not. A negative start searches backwards from that far before the end.")
  @Example(sql = "instr('banana', 'an')", result = "2")
  @Example(sql = "instr('banana', 'a', -1, 2)", result = "4")
  static BoundScalar instr(Call call) {
    call.requireCount(2, 4).requireAll(PRIMITIVE).requireInt(2).requireInt(3);
    return call.taking(STRING, STRING, INT, INT)
        .returning(INT)
        .perRow(
            (columns, row, result) -> {
              BoxedFunction.Row arguments = new BoxedFunction.Row(columns, row);
              Bytes text = arguments.getBytes(0);
              if (arguments.size() == 2 && !text.isEmpty() && StringBytes.isAscii(text)) {
                result.setLong(row, StringBytes.indexOf(text, arguments.getBytes(1), 0) + 1);
              } else {
                long start = arguments.size() > 2 ? arguments.getLong(2) : 1;
                long occurrence = arguments.size() > 3 ? arguments.getLong(3) : 1;
                result.setLong(
                    row,
                    findOccurrence(
                            text.toString(), arguments.getBytes(1).toString(), start, occurrence)
                        + 1);
              }
            });
  }

  private static int findOccurrence(String text, String part, long start, long occurrence) {
    if (occurrence <= 0) {
      throw FUNCTION_FAILED.of(
          "The occurrence that instr looks for must be positive, not " + occurrence);
    }
    int from = (int) (start < 0 ? text.length() + start : Math.max(start - 1, 0));
    int found = -1;
    for (long remaining = occurrence; remaining > 0; remaining--) {
      if (from < 0 || from >= text.length()) {
        return -1;
      }
      found = start < 0 ? text.lastIndexOf(part, from) : text.indexOf(part, from);
      if (found < 0) {
        return -1;
      }
      from = start < 0 ? found - 1 : found + 1;
    }
    return found;
  }

  @Scalar(
      name = "locate",
      aliases = "position",
      doc =
          "locate(part, s[, start]): where part first occurs from start on, counting from 1. It is 0 if part does not occur or start is NULL.")
  @Example(sql = "locate('a', 'banana', 3)", result = "4")
  static BoundScalar locate(Call call) {
    call.requireCount(2, 3).requireAll(PRIMITIVE);
    return call.taking(STRING, STRING, INT)
        .returning(INT)
        .calledOnNull()
        .boxed(
            arguments -> {
              if (!(arguments.find(0) instanceof Bytes part
                  && arguments.find(1) instanceof Bytes text)) {
                return null;
              }
              int start =
                  arguments.size() == 2 ? 1 : (Integer) requireNonNullElse(arguments.find(2), 0);
              return start < 1 || start - 1 > text.length()
                  ? 0
                  : firstPosition(part, text, start - 1) + 1;
            });
  }

  private static int firstPosition(Bytes part, Bytes text, int from) {
    if (part.isEmpty()) {
      return 0;
    }
    if (StringBytes.isAscii(text)) {
      return StringBytes.indexOf(text, part, from);
    }
    String string = text.toString();
    int found = string.indexOf(part.toString(), from);
    return found < 0 ? found : string.codePointCount(0, found);
  }

  @Scalar(
      name = "find_in_set",
      doc =
          "find_in_set(s, list): the place of s in a list that is separated by commas, counting from 1, or 0.")
  @Example(sql = "find_in_set('b', 'a,b,c')", result = "2")
  static int findInSet(Bytes text, Bytes list) {
    return StringBytes.split(list, COMMA).indexOf(text) + 1;
  }

  @Scalar(
      name = "field",
      doc =
          "field(x, a, ...): the place among the other arguments of the first that has the type and value of x, counting from 1, or 0.")
  @Example(sql = "field('b', 'a', 'b')", result = "2")
  static BoundScalar field(Call call) {
    List<Type> types = call.requireCount(2, Call.MANY).requireAll(PRIMITIVE).types();
    return call.takingAsGiven()
        .returning(INT)
        .calledOnNull()
        .boxed(
            arguments -> {
              Object wanted = arguments.find(0);
              for (int index = 1; wanted != null && index < types.size(); index++) {
                if (types.get(index).kind() == types.getFirst().kind()
                    && Values.compare(wanted, arguments.find(index)) == 0) {
                  return index;
                }
              }
              return 0;
            });
  }

  @Scalar(
      name = "replace",
      doc = "replace(s, old, new): the string with new in the place of each occurrence of old.")
  @Example(sql = "replace('a.b.c', '.', '::')", result = "a::b::c")
  static Bytes replace(Bytes text, Bytes old, Bytes replacement) {
    return old.isEmpty()
        ? Bytes.of(text.toString().replace("", replacement.toString()))
        : StringBytes.replace(
            StringBytes.repaired(text),
            StringBytes.repaired(old),
            StringBytes.repaired(replacement));
  }
}
