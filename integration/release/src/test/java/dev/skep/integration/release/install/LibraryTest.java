package dev.skep.integration.release.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.integration.support.Child;
import dev.skep.integration.support.Skep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The Java API and the JUnit extension, as another Maven project gets them. */
@EnabledIfSystemProperty(named = "skep.install", matches = "true")
class LibraryTest {
  @TempDir Path folder;

  @Test
  void exampleProjectPassesItsTests() throws IOException {
    linkLibraries();
    Path project = folder.resolve("project");
    Path example = Skep.root().resolve("examples/java-project");
    Child.run(new ProcessBuilder("cp", "-R", example.toString(), project.toString())).lines();

    maven(Skep.root(), "install", "--projects", "testing", "--also-make", "-Dmaven.test.skip");

    assertThat(maven(project, "test"))
        .anyMatch(line -> line.endsWith("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0"));
  }

  /** A repository that shares the user's downloads, and keeps what is installed to itself. */
  private void linkLibraries() throws IOException {
    Path repository = Files.createDirectory(folder.resolve("repository"));
    Path users =
        Path.of(
            System.getProperty(
                "localRepository", System.getProperty("user.home") + "/.m2/repository"));
    try (Stream<Path> groups = Files.list(users)) {
      for (Path group : groups.filter(path -> !path.endsWith("dev")).toList()) {
        Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
      }
    }
  }

  private List<String> maven(Path project, String... arguments) {
    ProcessBuilder command =
        new ProcessBuilder(
            "mvn", "--batch-mode", "-Dmaven.repo.local=" + folder.resolve("repository"));
    command.command().addAll(List.of(arguments));
    command.environment().put("JAVA_HOME", System.getProperty("java.home"));
    command.environment().merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1", String::concat);
    command.environment().keySet().removeAll(List.of("MAVEN_BASEDIR", "MAVEN_PROJECTBASEDIR"));
    return Child.run(command.directory(project.toFile())).lines();
  }
}
