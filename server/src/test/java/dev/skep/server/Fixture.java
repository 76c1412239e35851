package dev.skep.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.setting.Settings;
import dev.skep.session.Environment;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What the tests of a server share. */
public final class Fixture {
  public static final Duration PATIENCE = Duration.ofMinutes(2);

  /** Counts a million million pairs. */
  public static final String ENDLESS =
      "WITH t AS ("
          + numbers(1_000_000)
          + ") SELECT count(*) FROM t a, t b WHERE hash(a.n, b.n) = -1";

  private Fixture() {}

  public static String numbers(int count) {
    return "SELECT posexplode(split(space(%d), ' ')) AS (n, blank)".formatted(count - 1);
  }

  /** A server whose owner is ann, with settings written as {@code key=value}. */
  public static Server start(Path folder, String... settings) {
    Map<String, String> values = new HashMap<>(Map.of("hive.server2.thrift.port", "0"));
    for (String setting : settings) {
      String[] sides = setting.split("=", 2);
      values.put(sides[0], sides[1]);
    }
    return Server.start(environment(folder), new Settings(values));
  }

  /** A server that makes no password, whose hash is slow. */
  static Server embedded(Path folder) {
    return Server.embedded(environment(folder), Settings.DEFAULTS);
  }

  private static Environment environment(Path folder) {
    return new Environment("ann", Map.of(), folder, folder.resolve("home"), Clock.systemUTC());
  }

  public static String password(Server server) {
    return OwnerPassword.read(server.environment()).orElseThrow();
  }

  public static void addUser(Server server, String user, String password) {
    server.accounts().add(user);
    setPassword(server, user, password);
  }

  public static void setPassword(Server server, String user, String password) {
    server.accounts().setPassword(user, password);
  }

  static ServerSession session(Server server) {
    return server.openSession(server.logIn("ann", password(server)), Map.of());
  }

  /** Runs a script that must succeed, and gives its first rows. */
  static List<List<@Nullable Object>> rows(ServerSession session, String script) {
    try (Operation operation = session.submit(script)) {
      Status status = operation.await(PATIENCE);
      assertThat(status.state()).as("%s", status.failure()).isEqualTo(State.FINISHED);
      return operation.result().map(rows -> rows.read(0, 1000)).orElse(List.of());
    }
  }

  public static void waitUntil(BooleanSupplier condition) throws InterruptedException {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      assertThat(deadline - System.nanoTime()).as("time left").isPositive();
      Thread.sleep(10);
    }
  }
}
