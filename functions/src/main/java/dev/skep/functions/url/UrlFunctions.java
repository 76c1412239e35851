package dev.skep.functions.url;

import static dev.skep.core.type.PrimitiveType.STRING;

import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Checks;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Prepared;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.ScalarBuilder;

/** The function that gives one part of a URL. */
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
    Checks.requireAllImplicitText(call.requireCount(2, 3));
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
}
