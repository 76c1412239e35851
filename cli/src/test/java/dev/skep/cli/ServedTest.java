package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.cli.Run.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code skep serve}, with {@code skep -h} and the stand-in for Beeline as its clients. */
class ServedTest {
  private static final ByteArrayOutputStream GREETING = new ByteArrayOutputStream();

  @TempDir static Path folder;
  private static Run run;
  private static FutureTask<Outcome> server;
  private static Thread serving;
  private static String port;

  @BeforeAll
  static void start() throws Exception {
    run = new Run(folder);
    server = new FutureTask<>(() -> run.skepInto(GREETING, "serve", "-p", "0", "--web-port", "0"));
    serving = Thread.ofPlatform().start(server);
    while (!GREETING.toString(UTF_8).contains("Ctrl-C")) {
      assertThat(server.isDone() ? server.get() : null).isNull();
      Thread.sleep(10);
    }
    Matcher url = Pattern.compile("hive2://localhost:(\\d+)").matcher(GREETING.toString(UTF_8));
    assertThat(url.find()).isTrue();
    port = url.group(1);
  }

  @AfterAll
  static void stop() throws Exception {
    serving.interrupt();
    assertThat(server.get()).isEqualTo(new Outcome(0, "", ""));
  }

  @Test
  void theGreetingTellsWhereThePasswordIsButNotWhatItIs() throws IOException {
    Path file = folder.resolve(".skep/password");
    assertThat(GREETING.toString(UTF_8))
        .contains(file.toString(), "beeline -u", "auth=\"CUSTOM\"", "http://")
        .doesNotContain(Files.readString(file));
  }

  @Test
  void aPortInUseIsNamed() {
    assertThat(run.skep("--service", "hiveserver2", "-p", port).err())
        .contains("Cannot listen on localhost:" + port + " (hive.server2.thrift.port)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hive", "csv", "table"})
  void aScriptPrintsOnAServerWhatItPrintsHere(String format) throws IOException {
    Files.writeString(folder.resolve("part.hql"), "SELECT '${day}' AS day;");
    String script =
        """
        SET hive.cli.print.header=true;
        SET hive.cli.print.header;
        SELECT 1Y a, CAST(0.1 AS FLOAT) b, 1e10 c, 1.50 d, CAST('x' AS CHAR(3)) e, array('é') f,
          TIMESTAMP '2024-01-01 00:00:00' g, CAST(NULL AS INT) h, CAST('z' AS BINARY) i, '' j;
        SET hivevar:file=part.hql;
        source ${file};
        !echo here;
          SELECT amuont FROM (SELECT 1 AS amount) t;
        """;
    String[] arguments = {"-S", "--output", format, "-d", "day=d", "-e", script};
    Outcome here = run.skep(arguments);
    assertThat(here.status()).isEqualTo(10004 % 256);
    assertThat(remote(arguments)).isEqualTo(here);
  }

  @Test
  void whatStaysOnThisMachineFollowsTheSameRules() {
    String[] arguments = {
      "-S",
      "-d",
      "text=a; SELECT 1",
      "--hiveconf",
      "hive.cli.errors.ignore=true",
      "-e",
      "!echo ${text};\n!false;\nsource missing.hql;\nSELECT 2"
    };
    Outcome here = run.skep(arguments);
    assertThat(here.out()).isEqualTo("a; SELECT 1\n2\n");
    assertThat(remote(arguments)).isEqualTo(here);
  }

  @Test
  void aWrongPasswordOrPortIsOneLine() throws IOException {
    Files.writeString(folder.resolve("wrong"), "guess");
    assertThat(remote("--password-file", "wrong", "-e", "SELECT 1").err())
        .startsWith(
            "FAILED: Could not connect to localhost:" + port + ": Wrong user name or password")
        .hasLineCount(1);
    assertThat(run.skep("-p", port, "-e", "SELECT 1").status()).isEqualTo(2);
    assertThat(run.skep("-h").out()).startsWith("Usage:");
  }

  @Test
  void beelineTakesAirflowsArguments() throws IOException {
    Files.writeString(
        folder.resolve("task.hql"),
        "\uFEFF# comment\r\nUSE default;\r\n!sh echo ${hiveconf:airflow.ctx.dag_id}\nSELECT\n ';' a, NULL b");
    Outcome outcome =
        beeline(
            "-u",
            "\"jdbc:hive2://localhost:" + port + "/default;auth=noSasl\"",
            "-hiveconf",
            "airflow.ctx.dag_id=daily",
            "--outputformat=csv2",
            "-f",
            "task.hql");
    assertThat(outcome.out()).isEqualTo("daily\na,b\n;,NULL\n");
    assertThat(outcome.err()).contains("No rows affected", "1 row selected");
    assertThat(outcome.status()).isZero();
  }

  @Test
  void beelineWithNoAddressOpensTheLocalWarehouse() {
    assertThat(beeline("--silent", "-e", "SELECT 1 AS one"))
        .isEqualTo(new Outcome(0, "+------+\n| one  |\n+------+\n| 1    |\n+------+\n", ""));
  }

  @Test
  void beelinesJsonAndXmlAreWellFormed() {
    String query = "SELECT CAST(NULL AS BOOLEAN) a, '<&\"' b, 1.25 c";
    assertThat(beeline("--outputformat=json", "-e", query).out())
        .isEqualTo("{\"resultset\":[{\"a\":null,\"b\":\"<&\\\"\",\"c\":1.25}]}\n");
    assertThat(beeline("--outputformat=xmlattr", "-e", query).out())
        .contains("  <result a=\"NULL\" b=\"&lt;&amp;&quot;\" c=\"1.25\"/>\n");
  }

  @Test
  void beelineNeverFallsBackToTheLocalWarehouse() throws IOException {
    String url = "jdbc:hive2://localhost:" + port;
    Files.writeString(folder.resolve("lost.hql"), "!connect " + url + " ann guess\nSELECT 1;");
    Outcome outcome = beeline("--force=true", "-f", "lost.hql");
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("No current connection").doesNotContain("guess");
    assertThat(beeline("-u", url, "-p", "guess", "-e", "SELECT 1").status()).isOne();
  }

  private static Outcome remote(String... arguments) {
    return run.skep(after(Stream.of("-h", "localhost", "-p", port), arguments));
  }

  private static Outcome beeline(String... arguments) {
    return run.skep(after(Stream.of("--service", "beeline"), arguments));
  }

  private static String[] after(Stream<String> first, String... rest) {
    return Stream.concat(first, Stream.of(rest)).toArray(String[]::new);
  }
}
