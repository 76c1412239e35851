package dev.skep.functions.url;

import static dev.skep.core.type.PrimitiveType.STRING;

import dev.skep.core.value.Bytes;
import dev.skep.core.value.StructValue;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Prepared;
import dev.skep.functions.declare.Remembered;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.ScalarBuilder;
import dev.skep.functions.declare.Table;
import dev.skep.functions.string.Regex;
import dev.skep.functions.table.Tuples;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Functions that give parts of a URL. */
final class UrlFunctions {
  private static final Bytes QUERY = Bytes.of("QUERY");

  private UrlFunctions() {}

  @Scalar(
      name = "parse_url",
      doc =
          "parse_url(url, part[, name]): the URL's 'PROTOCOL', 'AUTHORITY', 'USERINFO', 'HOST', 'PATH', 'FILE', 'QUERY' or 'REF'. With 'QUERY' and a name, that parameter's value.")
  @Example(sql = "parse_url('https://example.org/a?k=1&m=2', 'HOST')", result = "example.org")
  @Example(sql = "parse_url('https://example.org/a?k=1&m=2', 'QUERY', 'm')", result = "2")
  static BoundScalar parseUrl(Call call) {
    call.requireCount(2, 3).requireAllImplicitText();
    ScalarBuilder builder = call.takingAll(STRING).returning(STRING);
    if (call.size() == 2) {
      return builder.perThread(
          Prepared.from(
              call,
              1,
              Bytes::toString,
              (part, arguments) -> {
                Url url = Url.parse(arguments.getBytes(0));
                return url == null ? null : url.part(part);
              }));
    }
    return builder.perThread(
        Prepared.from(
            call,
            2,
            Url::parameterNamed,
            (parameter, arguments) -> {
              Url url =
                  arguments.getBytes(1).equals(QUERY) ? Url.parse(arguments.getBytes(0)) : null;
              return url == null ? null : url.parameter(parameter);
            }));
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
            Tuples.columns(call),
            () -> {
              Remembered<Function<Url, @Nullable Bytes>> readers =
                  new Remembered<>(UrlFunctions::urlReader);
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
}
