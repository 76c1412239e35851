package dev.skep.functions.table;

import static dev.skep.core.type.PrimitiveType.STRING;

import dev.skep.core.type.Field;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.StructValue;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Remembered;
import dev.skep.functions.declare.Table;
import dev.skep.functions.json.JsonDocument;
import dev.skep.functions.json.JsonText;
import dev.skep.functions.string.Regex;
import dev.skep.functions.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Table functions that parse a string once and give several of its parts as one row. */
final class TupleFunctions {
  private static final Bytes NULL_NAME = Bytes.of("null");

  private TupleFunctions() {}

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
            columns(call),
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

  @Table(
      name = "parse_url_tuple",
      doc =
          "parse_url_tuple(url, part, ...): one row with these parts of a URL, named as for parse_url. 'QUERY:k' is the value of the parameter k.")
  @Example(
      sql = "parse_url_tuple('https://example.org/a?k=1', 'HOST', 'QUERY:k')",
      result = "example.org\t1")
  static BoundTableFunction parseUrlTuple(Call call) {
    return call.takingAsGiven()
        .generating(
            columns(call),
            () -> {
              Remembered<Function<Url, @Nullable Bytes>> readers =
                  new Remembered<>(TupleFunctions::urlReader);
              return arguments -> {
                @Nullable Object[] values = new Object[arguments.size() - 1];
                Url url = arguments.getFirst() instanceof Bytes text ? Url.parse(text) : null;
                for (int index = 0; url != null && index < values.length; index++) {
                  values[index] =
                      arguments.get(index + 1) instanceof Bytes part
                          ? readers.get(part).apply(url)
                          : null;
                }
                return List.of(StructValue.of(values));
              };
            });
  }

  private static Function<Url, @Nullable Bytes> urlReader(Bytes part) {
    String name = part.toString();
    if (name.matches("QUERY:.+")) {
      Regex parameter = Url.parameterNamed(Bytes.of(name.substring("QUERY:".length())));
      return url -> url.parameter(parameter);
    }
    return url -> url.part(name);
  }

  private static List<Field> columns(Call call) {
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
