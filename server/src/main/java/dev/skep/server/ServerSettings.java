package dev.skep.server;

import static java.time.temporal.ChronoUnit.MILLIS;
import static java.time.temporal.ChronoUnit.SECONDS;

import dev.skep.core.setting.Setting;
import java.time.Duration;

/** The limits and time-outs of a server. */
public final class ServerSettings {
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
      Setting.ofDuration("hive.server2.idle.session.timeout", "4h", MILLIS)
          .doc("How long a session that runs nothing and gets no call stays open. 0 is for ever.");
  static final Setting<Duration> IDLE_OPERATION =
      Setting.ofDuration("hive.server2.idle.operation.timeout", "2h", MILLIS)
          .doc("How long a result that nobody fetches or closes is kept. 0 is for ever.");
  static final Setting<Duration> QUERY_TIMEOUT =
      Setting.ofDuration("hive.query.timeout.seconds", "0s", SECONDS)
          .doc(
              "How long a statement on a server may take, its wait in the queue included. 0 is no limit. A session can only shorten the server's.");
  static final Setting<Duration> STOP_TIMEOUT =
      Setting.ofDuration("hive.server2.graceful.stop.timeout", "60s", SECONDS)
          .doc(
              "How long a server that is stopping waits for running writes, before it cancels them.");

  private ServerSettings() {}

  public static Setting<Integer> positive(String key, int defaultValue) {
    return Setting.ofInt(key, defaultValue).requiring(value -> value > 0, "at least 1");
  }
}
