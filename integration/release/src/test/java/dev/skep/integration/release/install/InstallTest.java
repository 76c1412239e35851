package dev.skep.integration.release.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.integration.release.Processes;
import dev.skep.integration.support.Child;
import dev.skep.integration.support.Skep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Installs the last commit from a git URL, which builds the archive and unpacks it. Then moves the
 * result elsewhere and runs it. Both folders are read-only, and no step has root's powers.
 */
@EnabledIfSystemProperty(named = "skep.install", matches = "true")
class InstallTest {
  private static Path folder;
  private static Path checkout;
  private static Path prefix;

  @BeforeAll
  static void install(@TempDir Path temporary) throws IOException {
    folder = temporary;
    checkout = folder.resolve("read-only checkout");
    run("git", "clone", "--quiet", Skep.root(), checkout);
    run("chmod", "-R", "a-w", checkout);
    Path first = folder.resolve("first place");
    Child.run(
            Processes.withoutRoot(
                command(checkout.resolve("release/install"), checkout.toUri(), first)))
        .lines();
    prefix = Files.move(first, folder.resolve("read-only install"));
    run("chmod", "-R", "a-w", prefix);

    Path programs = Files.createDirectory(folder.resolve("programs"));
    for (String name : List.of("bash", "readlink")) {
      Files.createSymbolicLink(programs.resolve(name), Path.of("/bin", name));
    }
    run("chmod", "a+rwx", folder);
  }

  @AfterAll
  static void allowDeletion() {
    run("chmod", "-R", "u+w", folder);
  }

  @Test
  void exampleRunsWithNoJavaOnThePath() throws IOException {
    Path example = prefix.resolve("lib/skep/examples/shop");
    ProcessBuilder command = installed("bin/skep", "-S", "-f", "examples/shop/report.hql");

    assertThat(Child.run(command.directory(prefix.resolve("lib/skep").toFile())).lines())
        .isEqualTo(Files.readAllLines(example.resolve("report.expected")));
  }

  @Test
  void startUpCacheSurvivesTheMove() {
    ProcessBuilder command = installed("lib/skep/bin/compat/hive", "-S", "-e", "SELECT 6 * 7");
    // With this the JVM fails, where it would otherwise do without the cache.
    command.environment().put("SKEP_OPTS", "-XX:AOTMode=on");

    assertThat(Child.run(command).lines()).containsExactly("42");
  }

  @Test
  void runtimeHasWhatFormatsAndUsersFunctionsNeed() throws IOException {
    Path top = prefix.resolve("lib/skep");
    Path classes = folder.resolve("classes");
    Path tools = Path.of(System.getProperty("java.home"), "bin");
    Path source = top.resolve("examples/clickstream/udf/Channel.java");
    run(tools.resolve("javac"), "-cp", top + "/lib/parts/skep-hive-udf/*", "-d", classes, source);
    run(tools.resolve("jar"), "cf", folder.resolve("udf.jar"), "-C", classes, ".");
    String script =
        """
        ADD JAR udf.jar;
        CREATE TABLE gbk (s STRING) TBLPROPERTIES ('serialization.encoding' = 'GBK');
        INSERT INTO gbk VALUES ('订单');
        CREATE TABLE o STORED AS ORC AS SELECT * FROM gbk;
        CREATE TABLE p STORED AS PARQUET AS SELECT * FROM o;
        CREATE TABLE a STORED AS AVRO AS SELECT * FROM p;
        CREATE TEMPORARY FUNCTION channel AS 'shop.Channel';
        SELECT s, channel(s), xpath_int('<a>3</a>', 'a') FROM a""";
    Files.writeString(folder.resolve("job.hql"), script);

    assertThat(Child.run(installed("bin/skep", "-S", "-f", "job.hql")).lines())
        .containsExactly("订单\treferral\t3");
  }

  @Test
  void noticesNameEveryLibrary() throws IOException {
    Path top = prefix.resolve("lib/skep");
    List<String> partsJars =
        Child.run(command("find", top.resolve("lib/parts"), "-name", "*.jar", "-printf", "%f\\n"))
            .lines();

    assertThat(Files.readString(top.resolve("THIRD-PARTY-NOTICES.txt")))
        .contains("duckdb_jdbc", "sqlite-jdbc", "From hive-exec")
        .contains(partsJars.stream().filter(jar -> !jar.startsWith("skep-")).toList());
    assertThat(top.resolve("LICENSE")).isRegularFile();
    assertThat(top.resolve("lib/jdk/legal/java.base/LICENSE")).isRegularFile();
  }

  @Test
  void readOnlyCheckoutSaysHowToBuildIt() {
    Child.Exit exit =
        Child.run(Processes.withoutRoot(command(checkout.resolve("bin/skep"), "--version")));

    assertThat(exit.status()).isOne();
    assertThat(exit.errors()).contains("is read-only", "release/install");
  }

  /** Where it can, it runs as a user who owns none of the files either. */
  private static ProcessBuilder installed(String program, String... arguments) {
    ProcessBuilder command = command(prefix.resolve(program));
    command.command().addAll(List.of(arguments));
    Map<String, String> variables = command.directory(folder.toFile()).environment();
    variables.clear();
    variables.put("PATH", folder.resolve("programs").toString());
    variables.put("HOME", folder.toString());
    return System.getProperty("user.name").equals("root")
        ? Processes.under(
            List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"), command)
        : command;
  }

  private static void run(Object... words) {
    Child.run(command(words)).lines();
  }

  private static ProcessBuilder command(Object... words) {
    return new ProcessBuilder(Arrays.stream(words).map(Object::toString).toArray(String[]::new));
  }
}
