package dev.skep.server;

import static dev.skep.server.Fixture.ENDLESS;
import static dev.skep.server.Fixture.PATIENCE;
import static dev.skep.server.Fixture.numbers;
import static dev.skep.server.Fixture.rows;
import static dev.skep.server.Fixture.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.setting.Settings;
import dev.skep.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifetimeTest {
  @TempDir Path folder;

  @Test
  void abandonedResultsAndIdleSessionsExpire() throws InterruptedException {
    try (Server server =
        Fixture.start(
            folder,
            "hive.server2.idle.operation.timeout=1ms",
            "hive.server2.idle.session.timeout=1s")) {
      ServerSession idle = server.openLocalSession(Map.of());
      ServerSession busy = server.openLocalSession(Map.of());
      Operation running = busy.submit(ENDLESS);
      Operation abandoned = busy.answer(List.of(), List.of());
      waitUntil(() -> !idle.isOpen());
      assertThatThrownBy(() -> idle.submit("SELECT 1")).hasMessageContaining("expired");
      waitUntil(() -> server.operation(abandoned.id()).isEmpty());
      assertThat(busy.isOpen()).isTrue();
      running.close();
    }
  }

  @Test
  void stoppingLetsAWriteCommitAndCancelsQueries() throws InterruptedException, IOException {
    Path gate = folder.resolve("gate");
    Files.writeString(
        folder.resolve("slow.sh"), "while [ ! -e " + gate + " ]; do sleep 0.02; done; cat");
    Server server = Fixture.embedded(folder);
    ServerSession writer = server.openLocalSession(Map.of());
    rows(writer, "CREATE TABLE t (n STRING); ADD FILE slow.sh");
    Operation write = writer.submit("INSERT INTO t SELECT TRANSFORM(7) USING 'sh slow.sh' AS n");
    Operation query = server.openLocalSession(Map.of()).submit(ENDLESS);
    waitUntil(() -> write.status().state() == State.RUNNING);

    Thread stopping = Thread.ofPlatform().start(server::close);
    assertThat(query.await(PATIENCE).state()).isEqualTo(State.CANCELLED);
    assertThatThrownBy(() -> writer.submit("SELECT 1")).hasMessage("The server is stopping");
    Files.createFile(gate);
    assertThat(write.await(PATIENCE).state()).isEqualTo(State.FINISHED);
    query.close();
    write.close();
    stopping.join();

    try (Session local = new Session(server.environment())) {
      assertThat(local.execute("SELECT n FROM t").lines()).containsExactly("7");
    }
  }

  @Test
  void sessionsOnTheOneEngineNeverSeeEachOthersSharedRows() {
    try (Server server = Fixture.embedded(folder)) {
      String twiceRead =
          "WITH t AS (SELECT max(n) + %d AS m FROM (%s) x) SELECT a.m + b.m FROM t a, t b";
      List<Operation> queries =
          IntStream.range(0, 8)
              .mapToObj(
                  id ->
                      server
                          .openLocalSession(Map.of())
                          .submit(twiceRead.formatted(id, numbers(20_001))))
              .toList();
      for (int id = 0; id < queries.size(); id++) {
        assertThat(queries.get(id).await(PATIENCE).failure()).isNull();
        assertThat(queries.get(id).result().orElseThrow().read(0, 2))
            .containsExactly(List.of(2 * (20_000 + id)));
      }
    }
  }

  @Test
  void theNextStartKeepsThePassword() {
    String first;
    try (Server server = Fixture.start(folder)) {
      first = Fixture.password(server);
    }
    try (Server server = Fixture.start(folder)) {
      assertThat(server.logIn("ann", first).user()).isEqualTo("ann");
    }
  }

  @Test
  void leavingLoopbackNeedsTlsOrConsent() {
    assertThatThrownBy(() -> Endpoint.of(Settings.DEFAULTS, "0.0.0.0", 0, "port"))
        .hasMessageContaining("hive.server2.use.SSL");
    Settings consent = Settings.DEFAULTS.with("skep.server.allow.unencrypted.passwords", "true");
    assertThat(Endpoint.of(consent, "0.0.0.0", 0, "port").isLoopback()).isFalse();
  }
}
