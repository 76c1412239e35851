package dev.skep.hive.udf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.skep.session.Environment;
import dev.skep.session.Session;
import dev.skep.testing.SqlTestFile;
import dev.skep.testing.TestWarehouse;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.example.udf.Describe;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the SQL files, in which {@code ${jars}} holds Brickhouse and the classes of org.example.udf.
 */
class UserFunctionsTest {
  private static final Path JARS = Path.of("target/jars").toAbsolutePath();
  private static final String CREATE =
      "CREATE TEMPORARY FUNCTION joined AS 'brickhouse.udf.collect.JoinArrayUDF'";

  @BeforeAll
  static void packExamples() throws Exception {
    Path classes =
        Path.of(Describe.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String[] arguments = {
      "--create",
      "--file",
      JARS.resolve("examples.jar").toString(),
      "-C",
      classes.toString(),
      "org/example"
    };
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  @TestFactory
  Stream<DynamicTest> files() throws IOException {
    return SqlTestFile.find(Path.of("src/test/resources/sql")).stream()
        .map(
            file ->
                dynamicTest(
                    file.path().getFileName().toString(),
                    () -> {
                      try (TestWarehouse warehouse = TestWarehouse.create()) {
                        warehouse.session().setVariable("jars", JARS.toString());
                        assertThat(file.run(warehouse)).isEmpty();
                      }
                    }));
  }

  @Test
  void aJarServesOnlyTheSessionThatAddedIt(@TempDir Path home) {
    try (Session first = session(home, "");
        Session second = session(home, "")) {
      first.execute("ADD JAR " + JARS.resolve("brickhouse.jar") + ";" + CREATE);
      assertThatThrownBy(() -> second.execute(CREATE)).hasMessageContaining("not found");
    }
  }

  @Test
  void theEnvironmentCanNameAFolderOfJars(@TempDir Path home) {
    try (Session session = session(home, JARS.toString())) {
      assertThat(session.execute(CREATE + "; SELECT joined(array('a', 'b'), '+')").lines())
          .containsExactly("a+b");
    }
  }

  @Test
  void aPermanentFunctionBringsItsJarToALaterSession(@TempDir Path home) {
    try (Session session = session(home, "")) {
      session.execute(
          "CREATE FUNCTION joined AS 'brickhouse.udf.collect.JoinArrayUDF' USING JAR '"
              + JARS.resolve("brickhouse.jar")
              + "'");
    }
    try (Session session = session(home, "")) {
      assertThat(session.execute("SELECT joined(array('a', 'b'), '+')").lines())
          .containsExactly("a+b");
    }
  }

  private static Session session(Path home, String auxiliaryJars) {
    return new Session(
        Environment.of(
            Map.of("SKEP_HOME", home.toString(), "HIVE_AUX_JARS_PATH", auxiliaryJars),
            home,
            Clock.systemUTC()));
  }
}
