package dev.skep.integration.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.Notices;
import dev.skep.integration.support.Child;
import dev.skep.integration.support.Loopback;
import dev.skep.integration.support.PostgresServer;
import dev.skep.integration.support.Skep;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Machines, each with a home of its own, that share a catalog and a folder of tables. */
class ManyMachinesTest {
  @AutoClose private static final PostgresServer SERVER = PostgresServer.start();

  private final String url = SERVER.newDatabase();

  @TempDir Path folder;

  @Test
  void machinesWriteSideBySideAndLoseNothing() {
    try (Session session = machine("first")) {
      session.execute("CREATE TABLE t (n INT) PARTITIONED BY (p INT)");
      String script =
          "INSERT INTO t PARTITION (p=0) VALUES (1); INSERT OVERWRITE TABLE t PARTITION (p=%d) VALUES (10);"
              .repeat(4);
      List<Child> writers =
          IntStream.rangeClosed(1, 3)
              .mapToObj(number -> start("other" + number, script.replace("%d", "" + number)))
              .toList();
      writers.forEach(writer -> writer.awaitExit().lines());
      assertThat(rows(session, "SELECT p, sum(n) FROM t GROUP BY p ORDER BY p"))
          .containsExactly("0\t12", "1\t10", "2\t10", "3\t10");
      assertThat(folder.resolve("first/catalog.db")).doesNotExist();
    }
  }

  @Test
  void lockNamesItsHolderAndFreesItselfWhenThatDies() {
    try (Session session = machine("first")) {
      session.execute("CREATE TABLE t (n INT); SET skep.lock.timeout=0");
      try (Child holder = start("second", "LOCK TABLE t EXCLUSIVE; SELECT 'locked'; !sleep 600;")) {
        holder.awaitThat(() -> !rows(session, "SHOW LOCKS t").isEmpty());
        String name = "process " + holder.process().pid() + " of user ann on " + Loopback.HOST;
        assertThat(rows(session, "SHOW LOCKS t EXTENDED"))
            .containsExactly("default@t\tEXCLUSIVE\t" + name);
        assertThatThrownBy(() -> session.execute("SELECT * FROM t"))
            .hasMessageContaining("default.t is held by " + name);
      }
      session.execute("SET skep.lock.timeout=60; INSERT INTO t VALUES (1)");
      assertThat(rows(session, "SHOW LOCKS")).isEmpty();
    }
  }

  @Test
  void statementThatLosesItsConnectionCannotCommit() throws SQLException {
    Path started = folder.resolve("started");
    Path proceed = folder.resolve("proceed");
    try (Session session = machine("first")) {
      session.execute("CREATE TABLE t (n INT); INSERT INTO t VALUES (1)");
      String waiting =
          "touch %s; until [ -e %s ]; do sleep 0.1; done; cat".formatted(started, proceed);
      try (Child writer =
          start(
              "second",
              "INSERT OVERWRITE TABLE t SELECT TRANSFORM(2) USING 'sh -c \""
                  + waiting
                  + "\"' AS n")) {
        writer.awaitThat(() -> started.toFile().exists());
        endConnections();
        session.execute("INSERT INTO t VALUES (3)");
        Child.run(new ProcessBuilder("touch", proceed.toString()));
        Child.Exit exit = writer.awaitExit();
        assertThat(exit.status()).isNotZero();
        assertThat(exit.errors()).contains("locks went with it");
      }
      assertThat(rows(session, "SELECT n FROM t ORDER BY n")).containsExactly("1", "3");
    }
  }

  /** A write commits four times: to stage, to swap, to take effect and to clear up. */
  @Test
  void writeThatIsCutOffAnywhereTellsTheTruth() throws IOException {
    try (Relay relay = new Relay(SERVER.port());
        Session writer = machine("first");
        Session reader = machine("second")) {
      writer.execute("SET skep.catalog.url=" + relay.rewrite(url));
      writer.execute("CREATE TABLE t (n INT) PARTITIONED BY (p INT)");
      String write = "INSERT OVERWRITE TABLE t PARTITION (p) VALUES (%1$d, 0), (%1$d, %1$d)";
      String read = "SELECT p, n FROM t ORDER BY p";
      int round = 1;
      writer.execute(write.formatted(round));
      for (int commit = 1; commit <= 4; commit++) {
        for (Relay.Cut cut : List.of(Relay.Cut.BEFORE, Relay.Cut.AFTER)) {
          List<String> expected = new ArrayList<>(rows(reader, read));
          String statement = write.formatted(++round);
          relay.cutAtCommit(commit, cut);
          if (commit == 4 || (commit == 3 && cut == Relay.Cut.AFTER)) {
            writer.execute(statement);
            expected.set(0, "0\t" + round);
            expected.add(round + "\t" + round);
          } else {
            assertThatThrownBy(() -> writer.execute(statement))
                .hasMessageContaining("locks went with it");
          }
          assertThat(relay.hasCut()).isTrue();
          assertThat(rows(reader, read)).as("%s commit %d", cut, commit).isEqualTo(expected);
        }
      }
      assertThat(folder.resolve("shared/t")).isDirectoryNotContaining("glob:**/.skep-*");
    }
  }

  @Test
  void scriptThatRanAtHomeRunsAgainAndLeavesThoseTablesAlone() {
    String script =
        """
        DROP DATABASE IF EXISTS shop CASCADE; CREATE DATABASE shop;
        CREATE TABLE shop.t (n INT); INSERT INTO shop.t VALUES (%d); SELECT * FROM shop.t
        """;
    try (Session session = new Session(environment("first"))) {
      session.execute(script.formatted(1) + "; SET skep.catalog.url=" + url);
      assertThat(rows(session, script.formatted(2))).containsExactly("2");
      assertThat(rows(session, script.formatted(3))).containsExactly("3");
      assertThat(rows(session, "RESET skep.catalog.url; SELECT * FROM shop.t"))
          .containsExactly("1");
    }
  }

  @Test
  void sessionOutlivesRestartUnlessItHeldSomething() {
    try (Session idle = machine("first");
        Session locking = machine("second");
        Session temporary = machine("third")) {
      idle.execute("CREATE TABLE t (n INT); INSERT INTO t VALUES (1)");
      locking.execute("LOCK TABLE t SHARED");
      temporary.execute("CREATE TEMPORARY TABLE mine AS SELECT * FROM t");
      SERVER.restart();
      assertThat(rows(idle, "INSERT OVERWRITE TABLE t VALUES (2); SELECT * FROM t"))
          .containsExactly("2");
      assertThatThrownBy(() -> locking.execute("SELECT * FROM t"))
          .hasMessageContaining("locks went with it");
      assertThatThrownBy(() -> temporary.execute("SELECT * FROM mine"))
          .hasMessageContaining("locks went with it");
    }
  }

  @Test
  void skepLocationsBelongToTheFirstHomeThatWritesThere() {
    try (Session first = machine("first");
        Session second = machine("second")) {
      first.execute("CREATE TABLE t LOCATION '/data/t' AS SELECT 1 AS n");
      for (String statement :
          List.of("SELECT * FROM t", "INSERT INTO t VALUES (2)", "DROP TABLE t")) {
        assertThatThrownBy(() -> second.execute(statement))
            .hasMessageContaining(folder.resolve("first") + " on " + Loopback.HOST)
            .hasMessageContaining("fs.defaultFS");
      }
      assertThat(
              rows(
                  second,
                  "CREATE TABLE u AS SELECT 3 AS n; INSERT OVERWRITE TABLE u VALUES (4); SELECT * FROM u"))
          .containsExactly("4");
      assertThat(rows(first, "SELECT * FROM t")).containsExactly("1");
    }
  }

  @Test
  void scriptChoosesItsCatalog() {
    try (Session session = new Session(environment("first"))) {
      session.execute("SET javax.jdo.option.ConnectionURL=" + url);
      session.execute("CREATE TABLE at_home (n INT); SET skep.catalog.url=" + url);
      assertThat(rows(session, "SHOW TABLES")).isEmpty();
      session.execute("CREATE TEMPORARY TABLE mine (n INT); RESET skep.catalog.url");
      assertThatThrownBy(() -> session.execute("SHOW TABLES"))
          .hasMessageContaining("temporary tables");
      session.execute("SET skep.catalog.url=" + url + "; DROP TABLE mine; RESET skep.catalog.url");
      assertThat(rows(session, "SHOW TABLES")).containsExactly("at_home");
    }
  }

  @Test
  void failureNamesServerAndSettingButNoPassword() {
    String nobody = url.replace(":" + SERVER.port(), ":" + Loopback.freePort());
    for (String bad :
        List.of(nobody, url + "x", url.replace("/catalog", "/a/b"), url.replace("?", ";"))) {
      Child.Exit exit =
          Child.run(
              new Skep(folder)
                  .command(
                      "--hiveconf",
                      "skep.catalog.url=" + bad,
                      "-e",
                      "SET skep.catalog.url; SHOW TABLES"));
      assertThat(exit.status()).isNotZero();
      assertThat(exit.errors()).contains("skep.catalog.url");
      assertThat(exit.output() + exit.errors()).doesNotContain(SERVER.password());
    }
  }

  private void endConnections() throws SQLException {
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      statement.execute(
          "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE application_name = 'Skep' AND datname = current_database()");
    }
  }

  private Environment environment(String home) {
    return new Environment("ann", Map.of(), folder, folder.resolve(home), Clock.systemUTC());
  }

  private Session machine(String home) {
    Session session = new Session(environment(home));
    session.configure("skep.catalog.url", url, Notices.IGNORED);
    session.configure(
        "hive.metastore.warehouse.dir", "file:" + folder.resolve("shared"), Notices.IGNORED);
    return session;
  }

  private Child start(String home, String script) {
    ProcessBuilder command =
        new Skep(folder.resolve(home))
            .command("--hiveconf", "skep.catalog.url=" + url, "-e", script);
    command.environment().put("HADOOP_USER_NAME", "ann");
    return Child.start(command);
  }

  private static List<String> rows(Session session, String script) {
    return session.execute(script).lines();
  }
}
