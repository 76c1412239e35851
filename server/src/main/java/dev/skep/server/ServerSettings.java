package dev.skep.server;

import static com.google.common.base.Preconditions.checkArgument;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.HOURS;
import static java.time.temporal.ChronoUnit.MILLIS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static java.time.temporal.ChronoUnit.SECONDS;

import dev.skep.core.setting.Setting;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The limits and time-outs of a server. */
public final class ServerSettings {
  private static final Pattern TIME = Pattern.compile("(\\d{1,12}) ?([a-z]*)");

  static final Setting<Integer> MAX_RUNNING =
      positive("skep.server.max.running.queries", 8)
          .doc("Most queries and writes that a server runs at once. The others wait their turn.");
  static final Setting<Integer> MAX_SESSIONS =
      positive("skep.server.max.sessions", 1000).doc("Most sessions that a server keeps open.");
  static final Setting<Long> MAX_RESULT_BYTES =
      Setting.ofLong("skep.server.max.result.bytes", 16L << 30)
          .requiring(bytes -> bytes > 0, "at least 1")
          .doc("Most disk space that one result may take while it waits for its client.");
  public static final Setting<Duration> IDLE_SESSION =
      duration("hive.server2.idle.session.timeout", "4h", MILLIS)
          .doc("How long a session that runs nothing and gets no call stays open. 0 is for ever.");
  static final Setting<Duration> IDLE_OPERATION =
      duration("hive.server2.idle.operation.timeout", "2h", MILLIS)
          .doc("How long a result that nobody fetches or closes is kept. 0 is for ever.");
  static final Setting<Duration> QUERY_TIMEOUT =
      duration("hive.query.timeout.seconds", "0s", SECONDS)
          .doc(
              "How long a statement on a server may take, its wait in the queue included. 0 is no limit.");
  static final Setting<Duration> STOP_TIMEOUT =
      duration("hive.server2.graceful.stop.timeout", "60s", SECONDS)
          .doc(
              "How long a server that is stopping waits for running writes, before it cancels them.");

  private ServerSettings() {}

  public static Setting<Integer> positive(String key, int defaultValue) {
    return Setting.ofInt(key, defaultValue).requiring(value -> value > 0, "at least 1");
  }

  /** A time as Hive writes it: a whole number, and a unit unless it is the usual one. */
  public static Setting<Duration> duration(String key, String defaultText, ChronoUnit usual) {
    return Setting.of(
        key,
        defaultText,
        text -> {
          Matcher parts = TIME.matcher(text.strip().toLowerCase(Locale.ROOT));
          checkArgument(parts.matches(), "it expects a time such as 500ms, 30s, 5min or 4h");
          return Duration.of(Long.parseLong(parts.group(1)), unit(parts.group(2), usual));
        });
  }

  private static ChronoUnit unit(String name, ChronoUnit usual) {
    return switch (name) {
      case "" -> usual;
      case "ms", "msec", "msecs" -> MILLIS;
      case "s", "sec", "secs", "second", "seconds" -> SECONDS;
      case "m", "min", "mins", "minute", "minutes" -> MINUTES;
      case "h", "hour", "hours" -> HOURS;
      case "d", "day", "days" -> DAYS;
      default -> throw new IllegalArgumentException("it expects the unit ms, s, min, h or d");
    };
  }
}
