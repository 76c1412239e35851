package dev.skep.functions.json;

import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;

import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.StructValue;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Prepared;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.Table;
import dev.skep.functions.table.Tuples;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions that read values out of JSON text. */
final class JsonFunctions {
  private static final Bytes NULL_NAME = Bytes.of("null");

  private JsonFunctions() {}

  @Scalar(
      name = "get_json_object",
      doc =
          "get_json_object(json, path): the value at a path made of $, .name, [index] and [*]: a string without its quotes, anything else as JSON. NULL if there is none or the text is malformed.")
  @Example(
      sql = "get_json_object('{\"user\": {\"name\": \"Ann\"}}', '$.user.name')",
      result = "Ann")
  @Example(sql = "get_json_object('[{\"n\": 1}, {\"n\": 2}]', '$[*].n')", result = "[1,2]")
  static BoundScalar getJsonObject(Call call) {
    call.requireCount(2).requireAllImplicitText();
    return call.takingAll(STRING)
        .returning(STRING)
        .perThread(
            Prepared.from(
                call,
                1,
                JsonPath::compile,
                (path, arguments) -> path.extract(arguments.getBytes(0))));
  }

  @Scalar(
      name = "json_read",
      doc =
          "json_read(json, type): the JSON text as a value of the type that a constant string names. It fails if the text does not fit.")
  @Example(sql = "json_read('{\"ids\": [1, 2]}', 'struct<ids:array<int>>').ids[1]", result = "2")
  static BoundScalar jsonRead(Call call) {
    Type type =
        typeNamed(call, String.valueOf(call.requireCount(2).requireAll(PRIMITIVE).constant(1)));
    FunctionContext context = call.context();
    return call.takingAll(STRING)
        .returning(type)
        .boxed(
            arguments -> {
              Bytes json = arguments.getBytes(0);
              return json.toString().isBlank()
                  ? null
                  : new JsonValueReader(new JsonDocument(json), context).readRoot(type);
            });
  }

  private static Type typeNamed(Call call, String name) {
    try {
      return Types.parse(name);
    } catch (IllegalArgumentException e) {
      throw call.wrongArguments("does not know the type '" + name + "'").causedBy(e);
    }
  }

  @Table(
      name = "json_tuple",
      doc =
          "json_tuple(json, name, ...): one row with these members of a JSON object, each as get_json_object gives it. All are NULL if the text is no object.")
  @Example(
      sql = "json_tuple('{\"id\": 7, \"tags\": [\"a\"]}', 'id', 'tags', 'city')",
      result = "7\t[\"a\"]\tNULL")
  static BoundTableFunction jsonTuple(Call call) {
    return call.takingAsGiven()
        .generating(
            Tuples.columns(call),
            () ->
                arguments -> {
                  @Nullable Object[] values = new Object[arguments.size() - 1];
                  if (arguments.getFirst() instanceof Bytes json) {
                    List<Bytes> names = new ArrayList<>(values.length);
                    for (Object name : arguments.subList(1, arguments.size())) {
                      names.add(name instanceof Bytes given ? given : NULL_NAME);
                    }
                    JsonDocument document = new JsonDocument(json);
                    int[] members = document.find(document.root(), names);
                    for (int index = 0; members != null && index < members.length; index++) {
                      values[index] = JsonText.of(document, members[index]);
                    }
                  }
                  return List.of(StructValue.of(values));
                });
  }
}
