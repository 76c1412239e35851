package dev.skep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  @TempDir Path folder;

  @Test
  void followsDefinitionsSettingsAndSourcedScripts() throws IOException {
    write("jobs/a_tables.hql", "CREATE DATABASE shop; CREATE TABLE shop.orders (id INT);");
    write("jobs/b_part.hql", "CREATE TEMPORARY TABLE big AS SELECT id + ${step} AS n FROM orders;");
    write(
        "jobs/c_job.hql",
        """
        USE shop;
        SET hivevar:step=2;
        ALTER TABLE orders ADD COLUMNS (amount INT);
        SET hivevar:folder=jobs;
        source ${folder}/b_part.hql;
        CREATE VIEW totals AS SELECT sum(amount) AS total FROM orders;
        SELECT n, total FROM big, totals;
        """);
    Run.Outcome outcome = new Run(folder).skep("check", "jobs");
    assertThat(outcome.out())
        .isEqualTo("Statements: 10, error: 0, unsupported: 0, version: 0, unknown: 0\n");
    assertThat(outcome.status()).isZero();
  }

  @Test
  void goesOnAfterEachKindOfFailure() throws IOException {
    assertThat(
            findings(
                """
                CREATE TABLE orders (amount INT) PARTITIONED BY (dt STRING);
                SELECT amuont FROM orders;
                SELECT FROM WHERE;
                CREATE TABLE remote (a INT) LOCATION 'http://box/remote';
                LOAD DATA INPATH '/in' INTO TABLE orders PARTITION (day = '1');
                SELECT concatt('a');
                CREATE TABLE orders (amount INT);
                """))
        .containsExactly(
            "2:8: error",
            "3:8: error",
            "4:1: unsupported",
            "5:53: error",
            "6:8: error",
            "7:14: error");
    assertThat(check().status()).isEqualTo(1);
    assertThat(check().out()).contains("Did you mean 'amount'?");
  }

  @Test
  void reportsWhatItCannotKnowOnce() throws IOException {
    assertThat(
            findings(
                """
                CREATE TABLE copy AS SELECT * FROM visits JOIN pages WHERE dt = '${day}';
                SELECT page FROM copy JOIN visits;
                INSERT OVERWRITE TABLE visits PARTITION (dt = '${day}') SELECT * FROM pages;
                CREATE TEMPORARY FUNCTION clean AS 'org.example.Clean' USING JAR 'clean.jar';
                SELECT clean('a'), geo('b');
                SELECT * FROM ${db}.logs LIMIT 1;
                """))
        .containsExactly(
            "1:66: unknown", "1:36: unknown", "1:48: unknown", "4:36: unknown", "6:15: unknown");
    assertThat(check().status()).isEqualTo(3);
  }

  @Test
  void checksAroundVariablesWithNoValue() throws IOException {
    assertThat(
            findings(
                """
                CREATE TABLE t (a INT, b INT) PARTITIONED BY (dt STRING);
                INSERT OVERWRITE TABLE t PARTITION (dt = '${day}') SELECT a, c FROM t;
                INSERT INTO t PARTITION (dt = '${day}') SELECT ${columns} FROM t;
                ALTER TABLE t PARTITION (dt = '1') SET LOCATION '/elsewhere';
                """))
        .containsExactly("2:43: unknown", "2:62: error", "3:48: unknown");
    assertThat(check("--hivevar", "day=1", "--hivevar", "columns=a").out())
        .contains("error: 2", "unknown: 0");
  }

  @Test
  void aTableThatFailedToBeCreatedCausesNoMoreFindings() throws IOException {
    assertThat(findings("CREATE TABLE t (a INT,, b INT);\nSELECT a FROM t;\nDESCRIBE t;"))
        .containsExactly("1:23: error");
  }

  @Test
  void namesWhatDependsOnTheVersionUntilOneIsChosen() throws IOException {
    assertThat(
            findings(
                """
                CREATE TABLE t (s STRING);
                SELECT s FROM t ORDER BY s;
                SELECT s FROM t ORDER BY s NULLS LAST;
                SELECT date_format(s, 'yyyy-MM-dd'), date_format(s, 'u') FROM t;
                SELECT unix_timestamp(s, 'yyyyMMdd') FROM t;
                """))
        .containsExactly("2:26: version", "4:53: version", "5:8: version");
    assertThat(check("--hiveconf", "skep.hive.version=3").status()).isZero();
  }

  @Test
  void runsNothingAndTouchesNoFile() throws IOException {
    write("data/rows.txt", "1");
    write(
        "job.hql",
        """
        CREATE TABLE t (a INT) LOCATION 'file:FOLDER/data';
        CREATE TABLE fresh (a INT) LOCATION 'file:FOLDER/fresh';
        !touch FOLDER/by_shell;
        dfs -touchz file:FOLDER/by_dfs;
        SELECT TRANSFORM (1) USING 'touch FOLDER/by_script';
        SELECT reflect('java.lang.System', 'setProperty', 'skep.checked', 'ran');
        INSERT OVERWRITE LOCAL DIRECTORY 'FOLDER/out' SELECT a FROM t;
        LOAD DATA INPATH 'file:FOLDER/data/rows.txt' INTO TABLE fresh;
        TRUNCATE TABLE t;
        DROP TABLE t PURGE;
        SET fs.defaultFS=file:///;
        CREATE DATABASE d LOCATION 'FOLDER/data';
        DROP DATABASE d CASCADE;
        """
            .replace("FOLDER", folder.toString()));
    List<Path> before = files();
    assertThat(check().out()).startsWith("Statements: 13, error: 0");
    assertThat(files()).isEqualTo(before);
    assertThat(System.getProperty("skep.checked")).isNull();
  }

  @Test
  void startsInTheGivenDatabase() throws IOException {
    write("job.hql", "CREATE TABLE t (a INT); SELECT a FROM shop.t");
    assertThat(check("--database", "shop").status()).isZero();
  }

  @Test
  void printsJson() throws IOException {
    write("job.hql", "SELECT nope");
    assertThat(check("--output", "json").out())
        .isEqualToIgnoringWhitespace(
            """
            {"statements": 1, "unchecked": 0, "findings": [
              {"kind": "error", "code": "COLUMN_NOT_FOUND", "file": "job.hql", "line": 1, "column": 8,
               "message": "Invalid table alias or column reference 'nope'"}]}
            """);
  }

  @Test
  void refusesMissingAndCircularScripts() throws IOException {
    assertThat(check().err()).contains("job.hql: No such file");
    assertThat(new Run(folder).skep("check", ".").err()).contains("There is no .hql");
    assertThat(findings("source job.hql;")).containsExactly("1:1: error");
  }

  /** The place and kind of each finding in the script. */
  private List<String> findings(String script) throws IOException {
    write("job.hql", script);
    return check()
        .out()
        .lines()
        .filter(line -> line.startsWith("job.hql:"))
        .map(line -> line.replaceFirst("job.hql:(\\d+:\\d+: \\w+).*", "$1"))
        .toList();
  }

  private Run.Outcome check(String... options) {
    return new Run(folder)
        .skep(
            Stream.concat(Stream.of("check", "job.hql"), Stream.of(options))
                .toArray(String[]::new));
  }

  private void write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.resolveSibling(""));
    Files.writeString(file, text);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.sorted().toList();
    }
  }
}
