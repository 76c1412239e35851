package dev.skep.web.http;

import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;

/** What a request is answered with. */
public record Response(int status, Map<String, String> headers, Body body) {
  /** Writes the content once the headers are sent. */
  public interface Body {
    void writeTo(OutputStream out) throws IOException;
  }

  public static Response of(String contentType, Body body) {
    return new Response(HTTP_OK, Map.of("Content-Type", contentType), body);
  }

  public static Response json(Object value) {
    return of("application/json", out -> out.write(Json.MAPPER.writeValueAsBytes(value)));
  }

  /** For text that is JSON already. */
  public static Response rawJson(String text) {
    return of("application/json", out -> out.write(text.getBytes(UTF_8)));
  }

  public static Response nothing() {
    return json(Map.of());
  }

  static Response failure(int status, String message) {
    Response json = json(Map.of("message", message));
    return new Response(status, json.headers, json.body);
  }

  public Response withHeader(String name, String value) {
    Map<String, String> all = new HashMap<>(headers);
    all.put(name, value);
    return new Response(status, all, body);
  }
}
