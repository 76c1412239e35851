package dev.skep.integration.clients;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.integration.support.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hive's own Beeline against the server, and Skep's stand-in against Hive's. */
class BeelineTest {
  private final Shop shop = Shop.shared();

  @TempDir Path folder;

  @Test
  void bothPrintEveryTypeAlikeInEachFormatOfText() throws IOException {
    StringBuilder script = new StringBuilder("!tables\n!columns orders\nDESCRIBE orders;\n");
    for (String format : "table vertical csv2 tsv2 dsv csv tsv".split(" ", -1)) {
      script.append("!outputformat " + format + "\nSELECT * FROM every_type ORDER BY id;\n");
      script.append(
          "SELECT TIMESTAMP '2024-01-01 00:00:00' t, '<a,\"b\">' s, 1e10 d, 0.00000001 e;\n");
    }
    script.append("!outputformat table\nSELECT n, label FROM million LIMIT 1100;\n");
    script.append("!set convertBinaryArrayToString false\nSELECT bytes FROM every_type;\n");
    script.append(
        "!set showHeader false\n!set nullemptystring true\nSELECT '${day}', CAST(NULL AS INT);\n");
    Path file = Files.writeString(folder.resolve("formats.hql"), script);

    Child.Exit hive = compare("--silent=true", "--hivevar", "day=d", "-f", file.toString());
    assertThat(hive.lines())
        .contains(
            "1\ttrue\t-128\t32767\t9223372036854775807\t0.1\t2.5\t12.50\tnaïve 中文\tabc\tab  \t\0\uFFFDA"
                + "\t2024-02-29\t2024-02-29 12:34:56.123456789\t[1,null]\t{\"k\":1}"
                + "\t{\"a\":1,\"b\":\"x\"}\t{1:\"u\"}",
            "2" + "\tNULL".repeat(17));
  }

  @Test
  void bothFetchAMillionRows() throws IOException {
    assertThat(compare("--outputformat=csv2", "-e", "SELECT n, label FROM million").lines())
        .hasSize(1_000_001)
        .endsWith("999999,row 999999");
  }

  @Test
  void bothGetProperErrorsAndExitAlike() throws IOException {
    Child.Exit query = compare("-e", "SELECT * FROM nowhere");
    assertThat(query.status()).isOne();
    assertThat(query.errors()).contains("Table not found 'nowhere'", "(state=42S02,code=10001)");

    String script =
        Files.writeString(folder.resolve("bad.hql"), "SELECT nope;\nSELECT 1;\n").toString();
    assertThat(compare("--silent", "-f", script).status()).isEqualTo(2);
    assertThat(compare("--silent", "--force=true", "-f", script).status()).isZero();
  }

  @Test
  void hivesBeelineCancelsOnControlC() {
    String query = Shop.ENDLESS.replace("count(*)", "count('${unset}')");
    try (Child terminal = Child.start(hive("-e", query)).awaitText("is not set")) {
      long beeline = terminal.process().children().findFirst().orElseThrow().pid();
      Child.run(new ProcessBuilder("kill", "-INT", String.valueOf(beeline))).lines();
      assertThat(terminal.awaitExit().output()).contains("Query was cancelled");
    }
  }

  /** Returns what Hive's gave. */
  private Child.Exit compare(String... arguments) throws IOException {
    List<String> standIn = new ArrayList<>(List.of("--service", "beeline"));
    standIn.addAll(withLogin(arguments));
    Child.Exit ours = Child.run(shop.skep().command(standIn.toArray(String[]::new)));
    Child.Exit terminal = Child.run(hive(arguments));
    Child.Exit theirs =
        new Child.Exit(
            terminal.status(), Files.readString(folder.resolve("rows")), terminal.output());
    assertThat(ours.output()).as(ours.errors() + theirs.errors()).isEqualTo(theirs.output());
    assertThat(ours.status()).as(ours.errors() + theirs.errors()).isEqualTo(theirs.status());
    return theirs;
  }

  /** It will not start without a terminal, which gets its messages. Its rows go to a file. */
  private ProcessBuilder hive(String... arguments) {
    String jars =
        Stream.of("hadoop", "jdbc-4", "beeline")
            .map(client -> HiveDriver.jars(client) + "/*")
            .collect(joining(":"));
    List<String> java =
        Child.java("-Duser.home=" + folder, "-cp", jars, "org.apache.hive.beeline.BeeLine")
            .command();
    // A build that runs in the background hands down an ignored SIGINT.
    String line =
        Stream.concat(java.stream(), withLogin(arguments).stream())
            .map(word -> "'" + word.replace("'", "'\\''") + "'")
            .collect(joining(" ", "exec env --default-signal=INT ", " >rows"));
    ProcessBuilder command =
        new ProcessBuilder("script", "-qec", line, "/dev/null").directory(folder.toFile());
    command.environment().putAll(Map.of("TERM", "dumb", "LC_ALL", "C.UTF-8"));
    return command;
  }

  private List<String> withLogin(String... arguments) {
    return Stream.concat(
            Stream.of("-u", shop.url(), "-n", Shop.OWNER, "-w", shop.passwordFile().toString()),
            Stream.of(arguments))
        .toList();
  }
}
