package dev.skep.cli.command;

import dev.skep.cli.invocation.Streams;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.Environment;
import dev.skep.testing.SqlTestFile;
import dev.skep.testing.TestWarehouse;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code skep test}. */
@Command(
    name = "test",
    description = "Runs SQL test files, each on a fresh warehouse and in its own folder.")
final class TestCommand extends Subcommand {
  private static final ErrorCode NO_TESTS =
      ErrorCode.execution("NO_TESTS", "There is no .test file in %s");

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A test file, or a folder with .test files.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--junit-xml", paramLabel = "FILE", description = "Also write a JUnit report.")
  @Nullable Path report;

  /** How one file went; it passed if there is no problem. */
  record Outcome(String name, Duration elapsed, List<String> problems) {
    boolean failed() {
      return !problems.isEmpty();
    }
  }

  TestCommand(Environment environment, Streams streams) {
    super(environment, streams);
  }

  @Override
  public Integer call() throws IOException {
    Path directory = environment.workingDirectory();
    List<Outcome> outcomes = new ArrayList<>();
    for (SqlTestFile file : files(directory)) {
      Outcome outcome = runFile(file, directory);
      streams.println((outcome.failed() ? "FAIL " : "ok   ") + outcome.name());
      outcome.problems().forEach(problem -> streams.print(problem.indent(5)));
      outcomes.add(outcome);
    }
    long failed = outcomes.stream().filter(Outcome::failed).count();
    streams.println((outcomes.size() - failed) + " passed, " + failed + " failed");
    if (report != null) {
      JunitReport.write(outcomes, directory.resolve(report));
    }
    return failed == 0 ? 0 : 1;
  }

  private List<SqlTestFile> files(Path directory) throws IOException {
    List<SqlTestFile> files = new ArrayList<>();
    for (Path path : paths) {
      List<SqlTestFile> found = SqlTestFile.find(directory.resolve(path).normalize());
      if (found.isEmpty()) {
        throw NO_TESTS.of(path);
      }
      files.addAll(found);
    }
    return files;
  }

  private static Outcome runFile(SqlTestFile file, Path directory) throws IOException {
    long start = System.nanoTime();
    try (TestWarehouse warehouse = TestWarehouse.workingIn(file.path().resolveSibling(""))) {
      List<String> problems = file.run(warehouse);
      return new Outcome(
          directory.relativize(file.path()).toString(),
          Duration.ofNanos(System.nanoTime() - start),
          problems);
    }
  }
}
