package dev.skep.functions.json;

import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;

import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Checks;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Prepared;
import dev.skep.functions.declare.Scalar;

/** Functions that read values out of JSON text. */
final class JsonFunctions {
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
    Checks.requireAllImplicitText(call.requireCount(2));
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
}
