package dev.skep.server.client;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.net.HostAndPort;
import dev.skep.core.error.ErrorCode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * {@code jdbc:hive2://host:port/database;options?settings#variables}.
 *
 * @param address empty for a session in this process
 */
public record JdbcUrl(
    Optional<HostAndPort> address,
    String database,
    Map<String, String> options,
    Map<String, String> settings,
    Map<String, String> variables) {
  public static final int DEFAULT_PORT = 10000;

  private static final ErrorCode INVALID_URL =
      ErrorCode.execution(
          "INVALID_URL", "The URL is not of the form jdbc:hive2://HOST:PORT/DATABASE;OPTION=VALUE");

  private static final Pattern PARTS =
      Pattern.compile(
          "jdbc:hive2://([^/;?#]*)(?:/([^;?#]*))?([^?#]*)(?:\\?([^#]*))?(?:#(.*))?",
          Pattern.DOTALL);

  /** Airflow puts quotes around the URL, which no shell takes off. */
  public static JdbcUrl parse(String text) {
    Matcher parts = PARTS.matcher(CharMatcher.anyOf("\"' ").trimFrom(text));
    if (!parts.matches()) {
      throw INVALID_URL.of();
    }
    Map<String, String> options = pairs(parts.group(3));
    if (options.containsKey("serviceDiscoveryMode") || parts.group(1).contains(",")) {
      throw ErrorCode.NOT_SUPPORTED.of("finding a server through ZooKeeper");
    }
    if (options.containsKey("principal")) {
      throw ErrorCode.NOT_SUPPORTED.of("Kerberos");
    }
    try {
      return new JdbcUrl(
          Optional.of(parts.group(1))
              .filter(authority -> !authority.isEmpty())
              .map(authority -> HostAndPort.fromString(authority).withDefaultPort(DEFAULT_PORT)),
          Objects.requireNonNullElse(parts.group(2), ""),
          options,
          pairs(Objects.requireNonNullElse(parts.group(4), "")),
          pairs(Objects.requireNonNullElse(parts.group(5), "")));
    } catch (IllegalArgumentException e) {
      throw INVALID_URL.of().causedBy(e);
    }
  }

  public Optional<String> option(String name) {
    return Optional.ofNullable(options.get(name));
  }

  /** The same address with more settings and variables, which win over its own. */
  public JdbcUrl with(Map<String, String> moreSettings, Map<String, String> moreVariables) {
    return new JdbcUrl(
        address,
        database,
        options,
        merged(settings, moreSettings),
        merged(variables, moreVariables));
  }

  /** Without the options, which may hold passwords. */
  @Override
  public String toString() {
    return "jdbc:hive2://" + address.map(found -> found + "/" + database).orElse("");
  }

  boolean has(String option, String value) {
    return value.equalsIgnoreCase(options.get(option));
  }

  /** What OpenSession is given. */
  Map<String, String> configuration() {
    Map<String, String> configuration = new LinkedHashMap<>();
    settings.forEach((key, value) -> configuration.put("set:hiveconf:" + key, value));
    variables.forEach((key, value) -> configuration.put("set:hivevar:" + key, value));
    configuration.put("use:database", database.isEmpty() ? "default" : database);
    option("hive.server2.proxy.user")
        .ifPresent(user -> configuration.put("hive.server2.proxy.user", user));
    return configuration;
  }

  private static Map<String, String> merged(Map<String, String> first, Map<String, String> second) {
    Map<String, String> both = new LinkedHashMap<>(first);
    both.putAll(second);
    return both;
  }

  private static Map<String, String> pairs(String text) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String pair : Splitter.on(';').omitEmptyStrings().split(text)) {
      String[] sides = pair.split("=", 2);
      pairs.put(sides[0], sides.length == 2 ? sides[1] : "");
    }
    return pairs;
  }
}
