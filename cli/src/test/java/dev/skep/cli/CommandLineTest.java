package dev.skep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.cli.Run.Outcome;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  @TempDir Path folder;
  private Run run;

  @BeforeEach
  void start() {
    run = new Run(folder);
  }

  @Test
  void rowsGoToStandardOutputAndAllElseToStandardError() {
    Outcome outcome = run.skep("-v", "-e", "SELECT 1, '蜂', NULL");
    assertThat(outcome.status()).isZero();
    assertThat(outcome.out()).isEqualTo("1\t蜂\tNULL\n");
    assertThat(outcome.err())
        .matches("SELECT 1, '蜂', NULL\nOK\nTime taken: [\\d.]+ seconds, Fetched: 1 row\\(s\\)\n");
  }

  @Test
  void silenceKeepsNotices() {
    Outcome outcome =
        run.skep("-S", "-e", "SET hive.mapred.model=strict; SET hive.exec.parallel=true; SELECT 1");
    assertThat(outcome.err())
        .isEqualTo(
            "NOTICE: 'hive.mapred.model' is no setting that Skep knows. Did you mean 'hive.mapred.mode'?\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-d", "--d", "--define", "-define", "--hivevar", "-hivevar"})
  void variablesComeUnderEverySpelling(String option) {
    assertThat(
            run.skep(option, "a=x=y", option, "b=-e", "-e", "SET hivevar:a; SET hivevar:b").out())
        .isEqualTo("hivevar:a=x=y\nhivevar:b=-e\n");
  }

  @Test
  void queryMayStartWithAComment() {
    assertThat(run.skep("--service", "cli", "-e", "-- it's the first; line\nSELECT 1").out())
        .isEqualTo("1\n");
  }

  @Test
  void scriptMayComeOnStandardInputWithAByteOrderMarkAndCrlf() {
    Outcome outcome =
        run.input("\uFEFFSELECT ';';\r\nSET a=b;\r\nSET a;\r\nquit;\r\nSELECT 2;").skep("-S");
    assertThat(outcome).isEqualTo(new Outcome(0, ";\na=b\n", ""));
  }

  @Test
  void failurePointsIntoTheFileAndEndsTheScript() throws IOException {
    Files.writeString(
        folder.resolve("report.hql"),
        "SELECT 1;\n\nSELECT amuont FROM (SELECT 1 AS amount) t;\nSELECT 2;");
    Outcome outcome = run.skep("-S", "-f", "report.hql");
    assertThat(outcome.status()).isEqualTo(10004 % 256);
    assertThat(outcome.out()).isEqualTo("1\n");
    assertThat(outcome.err())
        .startsWith(
            "FAILED: SemanticException [Error 10004]: Line 3:7 Invalid table alias or column reference 'amuont'")
        .endsWith(
            """
              in report.hql
              3 | SELECT amuont FROM (SELECT 1 AS amount) t
                |        ^^^^^^ did you mean 'amount'?
            """);
  }

  @Test
  void errorsCanBeIgnored() {
    Outcome outcome =
        run.skep("-S", "-hiveconf", "hive.cli.errors.ignore=true", "-e", "SELEC 1; SELECT 2");
    assertThat(outcome.status()).isZero();
    assertThat(outcome.out()).isEqualTo("2\n");
    assertThat(outcome.err()).startsWith("FAILED: ParseException line 1:0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--no-such-option",
        "-e",
        "-e a -f b",
        "-f missing.hql",
        "-f .",
        "--database nowhere",
        "--service llap",
        "--hiveconf skep.hive.version=9"
      })
  void badArgumentsFailWithoutAStackTrace(String arguments) {
    Outcome outcome = run.skep(arguments.split(" "));
    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).startsWith("FAILED: ").doesNotContain("\tat ");
  }

  @Test
  void helpAndVersionTouchNoWarehouse() {
    assertThat(run.skep("-H").out()).contains("--hivevar", "${KEY}");
    assertThat(run.skep("--version").out()).startsWith("Skep ");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"serve", "user", "user add", "check", "test", "completion", "--service rcfilecat"})
  void everyCommandHasItsHelpAndNamesItInErrors(String command) {
    assertThat(run.skep((command + " -h").split(" ")).out()).startsWith("Usage: skep " + command);
    Outcome refused = run.skep((command + " --no-such-option").split(" "));
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).endsWith("Try 'skep " + command + " --help'.\n");
  }

  @Test
  void aSlipGetsASuggestion() {
    assertThat(run.skep("chek", "jobs").err()).contains("Did you mean 'check'?");
    assertThat(run.skep("--hivconf=a=b").err()).contains("Did you mean '--hiveconf'?");
  }

  @Test
  void warehouseOutlivesTheRun() {
    run.skep("-e", "CREATE DATABASE shop; CREATE TABLE shop.t AS SELECT 7 AS n");
    assertThat(
            run.skep(
                    "--database",
                    "shop",
                    "-hiveconf",
                    "hive.cli.print.header=true",
                    "-e",
                    "SELECT * FROM t")
                .out())
        .isEqualTo("t.n\n7\n");
    assertThat(folder.resolve(".skep")).isDirectory();
  }

  @Test
  void initFilesReplaceHiverc() throws IOException {
    Files.writeString(folder.resolve(".hiverc"), "SET from=hiverc;");
    Files.writeString(folder.resolve("init.hql"), "SET other=init;");
    assertThat(run.skep("-e", "SET from").out()).isEqualTo("from=hiverc\n");
    assertThat(run.skep("-i", "init.hql", "-e", "SET from; SET other").out())
        .isEqualTo("from is undefined\nother=init\n");
  }

  @Test
  void resetReturnsToTheSiteFileAndTheOptions() throws IOException {
    Files.writeString(
        folder.resolve("more.xml"),
        "<configuration><property><name>a</name><value>site</value></property></configuration>");
    Files.writeString(
        folder.resolve("hive-site.xml"),
        """
        <configuration xmlns:xi="http://www.w3.org/2001/XInclude">
          <xi:include href="more.xml"/>
          <property><name>b</name><value>site</value></property>
        </configuration>
        """);
    Outcome outcome =
        run.variable("HIVE_CONF_DIR", ".")
            .skep("--hiveconf", "b=option", "-e", "SET a=1; SET b=2; RESET; SET a; SET b");
    assertThat(outcome.out()).isEqualTo("a=site\nb=option\n");
  }

  @Test
  void siteFileMayReferToSettingsAndTheEnvironment() throws IOException {
    Files.writeString(
        folder.resolve("hive-site.xml"),
        """
        <configuration>
          <property><name>a</name><value>${b}/${env.UNSET:-x}/${nobody}</value></property>
          <property><name>b</name><value>${env.ROOT}</value></property>
          <property><name>loop</name><value>${loop}${loop}</value></property>
        </configuration>
        """);
    assertThat(run.variable("HIVE_CONF_DIR", ".").variable("ROOT", "/r").skep("-e", "SET a").out())
        .isEqualTo("a=/r/x/${nobody}\n");
  }

  @Test
  void scriptInUtf16IsToldSo() throws IOException {
    Files.writeString(folder.resolve("wide.hql"), "\uFEFFSELECT 1;", StandardCharsets.UTF_16LE);
    assertThat(run.skep("-f", "wide.hql").err()).contains("UTF-16");
  }

  @Test
  void brokenSiteFileIsNamed() throws IOException {
    Files.writeString(folder.resolve("hive-site.xml"), "<configuration>");
    assertThat(run.variable("HIVE_CONF_DIR", ".").skep("-e", "SELECT 1").err())
        .startsWith("FAILED: ")
        .contains("hive-site.xml");
  }

  @Test
  void setListsDefaultsAndEveryNamespace() {
    assertThat(run.variable("COLOUR", "teal").skep("-d", "n=1", "-e", "SET -v").out().lines())
        .contains(
            "hive.exec.max.dynamic.partitions=1000",
            "env:COLOUR=teal",
            "hivevar:n=1",
            "system:user.dir=" + folder);
  }

  @Test
  void csvQuotesWhatNeedsItAndTellsNullFromEmpty() {
    assertThat(
            run.skep(
                    "--output",
                    "csv",
                    "-e",
                    "SELECT * FROM (SELECT 'a,\"b\"' AS x, '' AS y, NULL AS z, 1.5 AS n) t")
                .out())
        .isEqualTo("x,y,z,n\n\"a,\"\"b\"\"\",\"\",,1.5\n");
  }

  @Test
  void jsonIsValidForEveryValue() {
    String query =
        "SELECT map(1, array('a\\n', NULL)) AS m, cast('NaN' AS DOUBLE) AS d, DATE '2024-05-01' AS t, unhex('FF') AS b";
    assertThat(run.skep("--output", "json", "-e", query).out())
        .isEqualTo(
            "{\"m\":{\"1\":[\"a\\n\",null]},\"d\":\"NaN\",\"t\":\"2024-05-01\",\"b\":\"/w==\"}\n");
  }

  @Test
  void tableAlignsWideCharacters() {
    assertThat(
            run.skep(
                    "--output",
                    "table",
                    "-e",
                    "SELECT stack(2, '上海', 1, 'Leeds', 100) AS (city, n)")
                .out())
        .isEqualTo(
            """
            +-------+-----+
            | city  |   n |
            +-------+-----+
            | 上海  |   1 |
            | Leeds | 100 |
            +-------+-----+
            """);
  }

  @Test
  void rcfilecatPrintsStoredCells() {
    run.skep(
        "-e",
        "CREATE TABLE t ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.columnar.ColumnarSerDe'"
            + " STORED AS RCFILE LOCATION '/t' AS SELECT 1, 'a'");
    assertThat(run.skep("--service", "rcfilecat", "/t/000000_0"))
        .isEqualTo(new Outcome(0, "1\ta\r\n", ""));
  }

  @Test
  void userTestsAreRunAndReported() throws IOException {
    Files.writeString(
        folder.resolve("good.test"),
        "\uFEFFclock 2024-05-01T08:00:00Z\r\n\r\nquery date\r\nSELECT current_date\n----\n2024-05-01\n");
    Files.writeString(folder.resolve("wrong.test"), "query\nSELECT 1 < 2\n----\nfalse\n");
    Outcome outcome = run.skep("test", "--junit-xml", "out/report.xml", ".");
    assertThat(outcome.status()).isOne();
    assertThat(outcome.out())
        .contains(
            "ok   good.test",
            "FAIL wrong.test",
            "missing     false",
            "unexpected  true",
            "1 passed, 1 failed");
    assertThat(folder.resolve("out/report.xml"))
        .content()
        .contains("tests=\"2\" failures=\"1\"", "1 &lt; 2");
  }
}
