package dev.skep.functions.url;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import dev.skep.core.value.Bytes;
import dev.skep.functions.string.Regex;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a URL, as {@code java.net.URL} found them in Java 8. Today's class refuses hosts
 * that Hive accepts, and would throw an exception for each bad line of a log.
 */
record Url(
    String protocol,
    @Nullable String authority,
    @Nullable String userInfo,
    String host,
    String path,
    @Nullable String query,
    @Nullable String reference) {
  private static final Set<String> PROTOCOLS = Set.of("http", "https", "ftp", "file", "mailto");

  /** Null where the text is no URL, or one with a protocol that Java does not know. */
  static @Nullable Url parse(Bytes bytes) {
    String text = bytes.toString().trim();
    int start = text.regionMatches(true, 0, "url:", 0, 4) ? 4 : 0;
    int colon = text.indexOf(':', start);
    String protocol = colon < 0 ? "" : text.substring(start, colon).toLowerCase(Locale.ROOT);
    if (!PROTOCOLS.contains(protocol)) {
      return null;
    }
    String reference = after(text, '#');
    String rest = before(text.substring(colon + 1), '#');
    String query = after(rest, '?');
    rest = before(rest, '?');
    if (!rest.startsWith("//") || rest.startsWith("////")) {
      return new Url(protocol, null, null, "", rest, query, reference);
    }
    String authority = before(rest.substring(2), '/');
    String path = rest.substring(2 + authority.length());
    int at = authority.indexOf('@');
    if (at != authority.lastIndexOf('@')) {
      return new Url(protocol, authority, null, "", path, query, reference);
    }
    String host = hostOf(authority.substring(at + 1));
    return host == null
        ? null
        : new Url(
            protocol,
            authority,
            at < 0 ? null : authority.substring(0, at),
            host,
            path,
            query,
            reference);
  }

  /** Null where the port is no number. */
  private static @Nullable String hostOf(String hostAndPort) {
    String host =
        hostAndPort.startsWith("[")
            ? hostAndPort.substring(0, hostAndPort.indexOf(']') + 1)
            : before(hostAndPort, ':');
    String port = hostAndPort.substring(host.length());
    return port.isEmpty()
            || port.equals(":")
            || (port.startsWith(":")
                && requireNonNullElse(Ints.tryParse(port.substring(1)), Integer.MIN_VALUE) >= -1)
        ? host
        : null;
  }

  private static String before(String text, char mark) {
    int index = text.indexOf(mark);
    return index < 0 ? text : text.substring(0, index);
  }

  private static @Nullable String after(String text, char mark) {
    int index = text.indexOf(mark);
    return index < 0 ? null : text.substring(index + 1);
  }

  /** The part with a name such as HOST. Null where there is none. */
  @Nullable Bytes part(String name) {
    String part =
        switch (name) {
          case "PROTOCOL" -> protocol;
          case "AUTHORITY" -> authority;
          case "USERINFO" -> userInfo;
          case "HOST" -> host;
          case "PATH" -> path;
          case "FILE" -> query == null ? path : path + "?" + query;
          case "QUERY" -> query;
          case "REF" -> reference;
          default -> null;
        };
    return part == null ? null : Bytes.of(part);
  }

  /** What {@link #parameter} looks for. Hive takes the name for a regular expression. */
  static Regex parameterNamed(Bytes name) {
    return new Regex(Bytes.of("(&|^)" + name + "=([^&]*)"));
  }

  /** The value of a parameter of the query, still encoded. */
  @Nullable Bytes parameter(Regex parameter) {
    Bytes parameters = part("QUERY");
    return parameters != null && parameter.occursIn(parameters)
        ? parameter.extract(parameters, 2)
        : null;
  }
}
