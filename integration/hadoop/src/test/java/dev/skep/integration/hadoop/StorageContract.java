package dev.skep.integration.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.Notices;
import dev.skep.integration.support.Child;
import dev.skep.integration.support.PostgresServer;
import dev.skep.integration.support.Skep;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import dev.skep.storage.fs.Parallel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds on every remote file system, with the whole warehouse on it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class StorageContract<S extends StorageServer> {
  static final String WAREHOUSE = "/user/hive/warehouse";

  private static final int ROWS = 80_000;

  /** More than one page of a listing holds, on S3 and on HDFS. */
  private static final int MANY_FILES = 1_050;

  S server;
  Path folder;
  private Map<String, String> variables;
  private Session session;

  abstract S start(Path data) throws IOException;

  @BeforeAll
  void startServer(@TempDir Path temporary) throws IOException {
    folder = temporary;
    server = start(folder.resolve("server"));
    Map<String, String> site = new HashMap<>(server.settings());
    site.put("fs.defaultFS", server.address());
    SiteFolder.write(folder.resolve("conf/core-site.xml"), site);
    variables = new HashMap<>(S3Server.VARIABLES);
    variables.put("HADOOP_CONF_DIR", folder.resolve("conf").toString());
    session = open("home", Map.of());
  }

  @AfterAll
  void stopServer() {
    try (var _ = server) {
      session.close();
    }
  }

  /** A session with a home of its own, as on a machine of its own. */
  Session open(String home, Map<String, String> moreVariables) {
    Map<String, String> all = new HashMap<>(variables);
    all.putAll(moreVariables);
    String user = all.getOrDefault("HADOOP_USER_NAME", "ann");
    Session opened =
        new Session(new Environment(user, all, folder, folder.resolve(home), Clock.systemUTC()));
    opened.configure("fs.defaultFS", server.address(), Notices.IGNORED);
    return opened;
  }

  List<String> sql(String script) {
    return session.execute(script).lines();
  }

  private static String numbers(int count) {
    return "(SELECT posexplode(split(space(%d), ' ')) AS (n, blank)) numbers".formatted(count - 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"TEXTFILE", "SEQUENCEFILE", "RCFILE", "ORC", "PARQUET", "AVRO", "JSONFILE"})
  void readsBackLargeFilesInSplits(String format) {
    sql(
        "CREATE TABLE in_%s STORED AS %s AS SELECT n, sha2(CAST(n AS STRING), 256) AS hash FROM %s"
            .formatted(format, format, numbers(ROWS)));

    assertThat(
            sql(
                "SELECT count(*), sum(n), sum(if(hash = sha2(CAST(n AS STRING), 256), 0, 1)) FROM in_"
                    + format))
        .containsExactly(ROWS + "\t" + (long) ROWS * (ROWS - 1) / 2 + "\t0");
  }

  @Test
  void sharesHivesLayoutWithOtherPrograms() throws IOException {
    sql(
        """
        CREATE TABLE visits (page STRING) PARTITIONED BY (day STRING);
        INSERT INTO visits PARTITION (day) VALUES ('home', '1:2/é +%'), ('cart', 'mon');
        INSERT INTO visits PARTITION (day = 'mon') VALUES ('pay')""");
    server.write(WAREHOUSE + "/visits/day=tue/part-0", "help\n");

    assertThat(server.read(WAREHOUSE + "/visits/day=mon/000000_0_copy_1")).isEqualTo("pay\n");
    assertThat(sql("MSCK REPAIR TABLE visits; SELECT * FROM visits ORDER BY day, page"))
        .containsExactly("home\t1:2/é +%", "cart\tmon", "pay\tmon", "help\ttue");
  }

  @Test
  void writesMorePartitionsThanItKeepsOpen() {
    sql(
        "CREATE TABLE spread (n INT) PARTITIONED BY (p INT);"
            + "INSERT OVERWRITE TABLE spread PARTITION (p) SELECT n, n % 35 FROM "
            + numbers(70));

    assertThat(sql("SELECT count(*), count(DISTINCT p), sum(n) FROM spread WHERE p = n % 35"))
        .containsExactly("70\t35\t2415");
  }

  @Test
  void bringsBackWhatWasReplacedOrDropped() {
    sql("CREATE TABLE kept AS SELECT 'old' AS a; INSERT OVERWRITE TABLE kept VALUES ('new')");
    assertThat(sql("SELECT * FROM kept")).containsExactly("new");
    assertThat(sql("UNDROP TABLE kept; SELECT * FROM kept")).containsExactly("old");

    sql("ALTER TABLE kept RENAME TO moved; DROP TABLE moved");
    assertThat(List.of("kept", "moved"))
        .noneMatch(name -> has(WAREHOUSE + "/" + name + "/000000_0"));
    try (Session elsewhere = open("elsewhere", Map.of())) {
      assertThat(elsewhere.execute("UNDROP TABLE moved; SELECT * FROM moved").lines())
          .containsExactly("old");
    }
  }

  @Test
  void loadsAndExports() throws IOException {
    Files.writeString(folder.resolve("local.txt"), "1\n");
    server.write("/inbox/remote.txt", "2\n");
    sql(
        """
        CREATE TABLE loaded (n INT);
        LOAD DATA LOCAL INPATH 'local.txt' INTO TABLE loaded;
        LOAD DATA INPATH '/inbox/*.txt' INTO TABLE loaded;
        EXPORT TABLE loaded TO '/exports/loaded';
        IMPORT TABLE imported FROM '/exports/loaded';
        INSERT OVERWRITE DIRECTORY '/exports/sum' SELECT sum(n) FROM imported;
        INSERT OVERWRITE LOCAL DIRECTORY 'out' SELECT * FROM imported""");

    assertThat(sql("dfs -ls /inbox")).isEmpty();
    assertThat(server.read("/exports/sum/000000_0")).isEqualTo("3\n");
    assertThat(folder.resolve("out/000000_0")).hasContent("1\n2\n");
  }

  @Test
  void archivesPartitions() {
    sql(
        """
        CREATE TABLE packed (a INT) PARTITIONED BY (p INT);
        INSERT INTO packed PARTITION (p = 1) VALUES (7);
        SET hive.archive.enabled=true;
        ALTER TABLE packed ARCHIVE PARTITION (p = 1)""");

    assertThat(sql("SELECT * FROM packed")).containsExactly("7\t1");
  }

  @Test
  void runsShellCommands() throws IOException {
    Files.writeString(folder.resolve("note.txt"), "hello\n");
    sql(
        """
        dfs -mkdir -p /shell/a /shell/empty;
        dfs -put note.txt /shell/a;
        dfs -put -f note.txt /shell/a;
        dfs -cp -p /shell/a /shell/b;
        dfs -mv /shell/b /shell/c;
        dfs -touchz /shell/c/_SUCCESS;
        dfs -rm -r /shell/a;
        dfs -rmdir /shell/empty;
        dfs -get /shell/c/note.txt fetched.txt""");

    // SeaweedFS goes on listing a folder for some minutes after it has gone.
    assertThat(sql("dfs -ls -R -C /shell"))
        .filteredOn(path -> path.matches("/shell/.+/.+"))
        .containsExactly("/shell/c/_SUCCESS", "/shell/c/note.txt");
    assertThat(sql("dfs -cat /shell/*/note.txt")).containsExactly("hello");
    assertThat(sql("dfs -du -s /shell")).containsExactly("6  6  /shell");
    assertThat(folder.resolve("fetched.txt")).hasContent("hello\n");
    assertThatThrownBy(() -> sql("dfs -cat /shell/c/note.txt/x"))
        .hasMessageContaining("No such file or directory");
    assertThatThrownBy(() -> sql("dfs -rm -r /")).hasMessageContaining("Refusing");
  }

  @Test
  void fetchesResources() throws IOException {
    server.write("/jobs/shout.sh", "tr a-z A-Z\n");
    server.write(
        "/jobs/job.hql",
        "ADD FILE %s/jobs/shout.sh; SELECT TRANSFORM ('a') USING 'sh shout.sh' AS (b);"
            .formatted(server.address()));

    assertThat(sql("source " + server.address() + "/jobs/job.hql")).containsExactly("A");
    assertThatThrownBy(() -> sql("ADD JAR " + server.address() + "/jobs/none.jar"))
        .hasMessage(server.address() + "/jobs/none.jar does not exist");
  }

  @Test
  void keepsTemporaryTablesUntilTheSessionEnds() {
    String file;
    try (Session brief = open("home", Map.of())) {
      file =
          brief
              .execute("CREATE TEMPORARY TABLE t AS SELECT 1 AS a; SELECT input__file__name FROM t")
              .lines()
              .getFirst();
      assertThat(file).startsWith(server.address() + "/tmp/hive/ann/");
      assertThat(sql("dfs -cat " + file)).containsExactly("1");
    }
    assertThatThrownBy(() -> sql("dfs -cat " + file)).hasMessageContaining("No such file");
  }

  @Test
  void anotherMachineUndoesTheSwapOfAKilledWriter() throws IOException {
    String table = WAREHOUSE + "/many";
    Parallel.each(
        IntStream.range(0, MANY_FILES).boxed().toList(),
        true,
        n -> server.write(table + "/%06d_0".formatted(n), n + "\n"));
    String whole = MANY_FILES + "\t" + MANY_FILES * (MANY_FILES - 1) / 2;
    try (PostgresServer postgres = PostgresServer.start();
        Session survivor = open("survivor", Map.of())) {
      String catalog = postgres.newDatabase();
      survivor.configure("skep.catalog.url", catalog, Notices.IGNORED);
      survivor.execute("SET skep.fs.undo.delay=1; CREATE TABLE many (n INT)");
      ProcessBuilder command =
          new Skep(folder.resolve("victim"))
              .command(
                  "--hiveconf",
                  "skep.catalog.url=" + catalog,
                  "-e",
                  "INSERT OVERWRITE TABLE many VALUES (-1)");
      command.environment().putAll(variables);
      try (Child victim = Child.start(command)) {
        // A tight loop, as HDFS renames them all within a second.
        while (victim.process().isAlive() && has(table + "/%06d_0".formatted(MANY_FILES - 20))) {
          Thread.onSpinWait();
        }
        victim.process().destroyForcibly();
        assertThat(victim.awaitExit().status()).as(victim.log()).isEqualTo(128 + 9);
      }

      assertThat(sql("dfs -ls -C " + table)).hasSizeBetween(2, MANY_FILES - 1);
      assertThat(survivor.execute("SELECT count(*), sum(n) FROM many").lines())
          .containsExactly(whole);
      assertThat(
              survivor
                  .execute("ALTER TABLE many RENAME TO many2; SELECT count(*), sum(n) FROM many2")
                  .lines())
          .containsExactly(whole);
      assertThatThrownBy(() -> sql("dfs -ls " + table)).hasMessageContaining("No such file");
    }
  }

  private boolean has(String path) {
    try {
      return !server.read(path).isEmpty();
    } catch (IOException _) {
      return false;
    }
  }
}
