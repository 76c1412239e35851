package dev.skep.server;

import static dev.skep.server.Fixture.ENDLESS;
import static dev.skep.server.Fixture.PATIENCE;
import static dev.skep.server.Fixture.numbers;
import static dev.skep.server.Fixture.rows;
import static dev.skep.server.Fixture.session;
import static dev.skep.server.Fixture.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionsTest {
  @TempDir static Path folder;
  private static Server server;

  @BeforeAll
  static void start() {
    server =
        Fixture.start(
            folder, "skep.server.max.running.queries=1", "skep.server.max.result.bytes=3000000");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void onlyTheOwnerCanReadThePassword() throws IOException {
    assertThat(Files.getPosixFilePermissions(server.passwordFile()))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThatThrownBy(() -> server.logIn("ann", "guess"))
        .hasMessage("Wrong user name or password");
  }

  @Test
  void sessionsShareNoSettingsVariablesTemporaryTablesOrFiles() throws IOException {
    Files.writeString(folder.resolve("mine.txt"), "");
    try (ServerSession one = session(server);
        ServerSession other = session(server)) {
      rows(
          one,
          "SET a=1; SET hivevar:v=2; CREATE TEMPORARY TABLE mine (n INT); ADD FILE mine.txt;"
              + " CREATE DATABASE elsewhere; USE elsewhere");
      assertThat(rows(one, "SELECT ${hiveconf:a} + ${v}")).containsExactly(List.of(3));
      assertThat(rows(other, "SET a")).containsExactly(List.of("a is undefined"));
      assertThat(rows(other, "SELECT '${v}', current_database()"))
          .containsExactly(List.of("${v}", "default"));
      assertThat(rows(other, "SHOW TABLES LIKE 'mine'")).isEmpty();
      assertThat(rows(other, "LIST FILES")).isEmpty();
    }
  }

  @Test
  void anOverlayLastsForOneOperation() {
    try (ServerSession session = session(server)) {
      rows(session, "SET a=before");
      Operation overlaid =
          session.submit(
              "SELECT '${hiveconf:a} ${hiveconf:b}'", Map.of("a", "1", "b", "2"), Duration.ZERO);
      overlaid.await(PATIENCE);
      assertThat(overlaid.result().orElseThrow().read(0, 1)).containsExactly(List.of("1 2"));
      assertThat(rows(session, "SET a")).containsExactly(List.of("a=before"));
      assertThat(rows(session, "SET b")).containsExactly(List.of("b is undefined"));
    }
  }

  @Test
  void queriesTakeTurnsAndCanBeCancelledWhileTheyWait() throws InterruptedException {
    try (ServerSession first = session(server);
        ServerSession second = session(server);
        ServerSession third = session(server)) {
      Operation endless = first.submit(ENDLESS);
      waitUntil(() -> endless.status().state() == State.RUNNING);
      Operation waiting = second.submit("SELECT 1");
      Operation abandoned = third.submit("SELECT 2");
      assertThat(waiting.await(Duration.ofMillis(100)).state()).isEqualTo(State.QUEUED);

      abandoned.cancel();
      assertThat(abandoned.await(PATIENCE).state()).isEqualTo(State.CANCELLED);
      assertThat(rows(third, "SHOW DATABASES LIKE 'default'")).containsExactly(List.of("default"));

      endless.cancel();
      assertThat(endless.await(PATIENCE).state()).isEqualTo(State.CANCELLED);
      assertThat(waiting.await(PATIENCE).state()).isEqualTo(State.FINISHED);
    }
  }

  @Test
  void aCancelIsNotLostWheneverItComes() throws InterruptedException {
    try (ServerSession session = session(server)) {
      for (int millis = 0; millis < 30; millis += 2) {
        Operation endless = session.submit(ENDLESS);
        Thread.sleep(millis);
        endless.cancel();
        assertThat(endless.await(PATIENCE).state()).isEqualTo(State.CANCELLED);
      }
      assertThat(rows(session, "SELECT 1")).containsExactly(List.of(1));
    }
  }

  @Test
  void aStatementTimesOut() {
    try (ServerSession session = session(server)) {
      rows(session, "SET hive.query.timeout.seconds=50ms");
      assertThat(session.submit(ENDLESS).await(PATIENCE).state()).isEqualTo(State.TIMED_OUT);
    }
  }

  @Test
  void aResultThatNobodyFetchesBlocksNoWriterAndStaysWhole() {
    try (ServerSession reader = session(server);
        ServerSession writer = session(server)) {
      rows(writer, "CREATE TABLE t AS SELECT n FROM (" + numbers(100_000) + ") x");
      Operation stalled = reader.submit("SELECT n FROM t");
      stalled.await(PATIENCE);
      rows(writer, "INSERT OVERWRITE TABLE t VALUES (-1)");

      ResultRows result = stalled.result().orElseThrow();
      List<Object> seen = new ArrayList<>();
      while (seen.size() < result.count()) {
        result.read(seen.size(), 777).forEach(seen::addAll);
      }
      assertThat(seen).hasSize(100_000).startsWith(0, 1).endsWith(99_999).doesNotHaveDuplicates();
    }
  }

  @Test
  void aResultPastTheLimitFails() {
    try (ServerSession session = session(server)) {
      Status status =
          session.submit("SELECT space(5000) FROM (" + numbers(1000) + ") x").await(PATIENCE);
      assertThat(status.failure()).hasMessageContaining("skep.server.max.result.bytes");
    }
  }

  @Test
  void aCommandsLinesAllArriveInOrder() {
    try (ServerSession session = session(server);
        Operation listing = session.submit("!seq 5000")) {
      assertThat(listing.await(PATIENCE).failure()).isNull();
      assertThat(listing.result().orElseThrow().read(0, 6000))
          .hasSize(5000)
          .startsWith(List.of("1"))
          .endsWith(List.of("5000"));
    }
  }

  @Test
  void describeHasTheCellsThatHiveServerGives() {
    try (ServerSession session = session(server)) {
      assertThat(
              rows(
                  session,
                  "CREATE TABLE d (a INT) PARTITIONED BY (p STRING); DESCRIBE FORMATTED d"))
          .containsSubsequence(
              List.of("# col_name", "data_type", "comment"),
              List.of("a", "int", ""),
              Arrays.asList("", null, null),
              Arrays.asList("# Partition Information", null, null),
              List.of("p", "string", ""),
              Arrays.asList("Database:           ", "default             ", null));
    }
  }
}
