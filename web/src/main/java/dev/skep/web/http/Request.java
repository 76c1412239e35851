package dev.skep.web.http;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.primitives.Longs;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpsExchange;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URLDecoder;
import java.util.List;
import java.util.Optional;

/** What a browser asks. Whatever is missing from it or malformed is a {@link Refusal}. */
public final class Request {
  private final HttpExchange exchange;

  Request(HttpExchange exchange) {
    this.exchange = exchange;
  }

  public Optional<String> header(String name) {
    return Optional.ofNullable(exchange.getRequestHeaders().getFirst(name));
  }

  public Optional<String> cookie(String name) {
    return header("Cookie").flatMap(cookies -> valueOf(name, cookies, ';'));
  }

  public String parameter(String name) {
    return valueOf(name, Strings.nullToEmpty(exchange.getRequestURI().getRawQuery()), '&')
        .map(value -> URLDecoder.decode(value, UTF_8))
        .orElseThrow(() -> new Refusal(HTTP_BAD_REQUEST, "The parameter " + name + " is missing"));
  }

  /** A parameter that is a whole number from 0 to {@code most}. */
  public long number(String name, long most) {
    Long number = Longs.tryParse(parameter(name));
    if (number == null || number < 0 || number > most) {
      throw new Refusal(
          HTTP_BAD_REQUEST, "The parameter " + name + " must be a number from 0 to " + most);
    }
    return number;
  }

  /** The body, which must be JSON with every component of the record and no other. */
  public <T extends Record> T body(Class<T> type, int mostKilobytes) throws IOException {
    byte[] bytes = exchange.getRequestBody().readNBytes(mostKilobytes * 1024 + 1);
    if (bytes.length > mostKilobytes * 1024) {
      throw new Refusal(
          HTTP_ENTITY_TOO_LARGE, "The request is larger than %d KB".formatted(mostKilobytes));
    }
    try {
      return Optional.ofNullable(Json.MAPPER.readValue(bytes, type))
          .orElseThrow(Request::malformed);
    } catch (JacksonException _) {
      // Jackson's message would quote the body, which may hold a password.
      throw malformed();
    }
  }

  public int localPort() {
    return exchange.getLocalAddress().getPort();
  }

  /** Whether the browser speaks TLS, to us or to a proxy in front of us. */
  public boolean isSecure() {
    return exchange instanceof HttpsExchange || header("Origin").orElse("").startsWith("https:");
  }

  InetAddress localAddress() {
    return exchange.getLocalAddress().getAddress();
  }

  String method() {
    return exchange.getRequestMethod();
  }

  String path() {
    return Strings.nullToEmpty(exchange.getRequestURI().getRawPath());
  }

  private static Refusal malformed() {
    return new Refusal(HTTP_BAD_REQUEST, "The body is not the JSON that this call takes");
  }

  private static Optional<String> valueOf(String name, String pairs, char separator) {
    List<String> all = Splitter.on(separator).trimResults().splitToList(pairs);
    return all.stream()
        .filter(pair -> pair.startsWith(name + "="))
        .map(pair -> pair.substring(name.length() + 1))
        .findFirst();
  }
}
