package dev.skep.functions.table;

import static dev.skep.core.type.PrimitiveType.STRING;

import dev.skep.core.type.Field;
import dev.skep.functions.declare.Call;
import java.util.List;
import java.util.stream.IntStream;

/** Table functions that parse their first argument and give the parts that the others name. */
public final class Tuples {
  private Tuples() {}

  /** Checks the call, and gives a column for each part. */
  public static List<Field> columns(Call call) {
    for (int position = 0; position < call.requireCount(2, Call.MANY).size(); position++) {
      if (call.type(position) != STRING) {
        throw call.wrongType(position, "string");
      }
    }
    return IntStream.range(0, call.size() - 1)
        .mapToObj(index -> new Field("c" + index, STRING))
        .toList();
  }
}
