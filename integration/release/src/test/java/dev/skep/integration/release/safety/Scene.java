package dev.skep.integration.release.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.session.Environment;
import dev.skep.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A small warehouse that can be put back, and what it holds before and after each write. */
final class Scene {
  private static final String SET_UP =
      """
      CREATE TABLE plain (a STRING);
      INSERT INTO plain VALUES ('first');
      INSERT INTO plain VALUES ('second');
      CREATE TABLE daily (a STRING) PARTITIONED BY (m STRING, d STRING) STORED AS RCFILE;
      INSERT INTO daily VALUES ('a', 'jan', 'mon'), ('b', 'jan', 'tue'), ('c', 'feb', 'wed');
      INSERT INTO daily VALUES ('d', 'jan', 'mon');
      SET hive.archive.enabled=true;
      ALTER TABLE daily ARCHIVE PARTITION (m = 'feb');
      CREATE TABLE gone AS SELECT 'dropped' AS a;
      DROP TABLE gone;
      dfs -mkdir /inbox;
      dfs -put local.txt /inbox/one.txt;
      dfs -put local.txt /inbox/two.txt""";

  private final Path folder;
  private final Snapshot start;
  private final State before;
  private final Map<Write, State> after = new EnumMap<>(Write.class);

  Scene(Path folder) throws IOException {
    this.folder = folder.toRealPath();
    Files.writeString(folder.resolve("local.txt"), "loaded\n");
    run(SET_UP);
    start = Snapshot.of(home());
    before = look();
  }

  /** A session on the scene in a folder, which another process may have set up. */
  static Session open(Path folder) {
    return new Session(Environment.of(Map.of("SKEP_HOME", "home"), folder, Clock.systemUTC()));
  }

  Path folder() {
    return folder;
  }

  Path home() {
    return folder.resolve("home");
  }

  void reset() throws IOException {
    start.restore();
  }

  void run(String script) {
    try (Session session = open(folder)) {
      session.execute(script);
    }
  }

  State before() {
    return before;
  }

  /** The state after the write, when nothing goes wrong. Finding it out changes the warehouse. */
  State after(Write write) throws IOException {
    if (!after.containsKey(write)) {
      reset();
      run(write.sql());
      after.put(write, look());
      assertThat(after.get(write)).isNotEqualTo(before);
    }
    return after.get(write);
  }

  State look() throws IOException {
    List<String> tables = new ArrayList<>();
    List<String> trash = new ArrayList<>();
    try (Session session = open(folder)) {
      for (String table : session.execute("SHOW TABLES").lines()) {
        tables.add(table + " " + session.execute("SELECT * FROM " + table).lines());
        if (table.equals("daily")) {
          tables.addAll(session.execute("SHOW PARTITIONS daily").lines());
        }
      }
      session.execute("SHOW TRASH").rows().forEach(row -> trash.add(row.subList(2, 6).toString()));
    }
    List<String> files = new ArrayList<>();
    for (Path path : Snapshot.pathsIn(home())) {
      String name = home().relativize(path).toString();
      if (name.startsWith("trash/") && Files.isRegularFile(path) && !name.endsWith("entry.json")) {
        trash.add(describe(path).replaceFirst("^trash/[^/]+", "trash"));
      } else if (name.startsWith("fs/") || name.endsWith(".holder")) {
        files.add(describe(path));
      }
    }
    return new State(tables, files, trash.stream().sorted().toList());
  }

  private String describe(Path path) throws IOException {
    return home().relativize(path) + (Files.isDirectory(path) ? "/" : " " + Files.size(path));
  }
}
