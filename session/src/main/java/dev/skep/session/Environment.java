package dev.skep.session;

import static java.nio.file.attribute.PosixFilePermissions.asFileAttribute;
import static java.nio.file.attribute.PosixFilePermissions.fromString;

import dev.skep.storage.backend.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Map;

/**
 * What a session takes from its surroundings. Nothing in a session reads these from the process, so
 * that sessions with different ones can share a JVM.
 *
 * @param variables the environment variables, for {@code ${env:…}} and for child processes
 * @param workingDirectory where relative paths on the real disk start
 * @param home the folder of the catalog and of the default file system
 * @param clock the time, and the zone that {@code hive.local.time.zone=LOCAL} stands for
 */
public record Environment(
    String user, Map<String, String> variables, Path workingDirectory, Path home, Clock clock) {
  public Environment {
    variables = Map.copyOf(variables);
    workingDirectory = workingDirectory.toAbsolutePath();
    home = workingDirectory.resolve(home).normalize();
  }

  /** This process's own surroundings. */
  public static Environment ofProcess() {
    return of(System.getenv(), Path.of(""), Clock.system(ZoneId.systemDefault()));
  }

  /** Takes the user from {@code HADOOP_USER_NAME} and the home from {@code SKEP_HOME}, if set. */
  public static Environment of(Map<String, String> variables, Path workingDirectory, Clock clock) {
    String user = variables.getOrDefault("HADOOP_USER_NAME", System.getProperty("user.name"));
    String named = variables.getOrDefault("SKEP_HOME", "");
    Path home = named.isEmpty() ? userHome(variables).resolve(".skep") : Path.of(named);
    return new Environment(user, variables, workingDirectory, home, clock);
  }

  /** The user's home directory on the real disk. */
  public Path userHome() {
    return userHome(variables);
  }

  private static Path userHome(Map<String, String> variables) {
    String named = variables.getOrDefault("HOME", "");
    return Path.of(named.isEmpty() ? System.getProperty("user.home") : named);
  }

  /**
   * Creates a missing home for this account alone, as it will hold tables, history and the hashes
   * of passwords. One that exists keeps the permissions that its owner gave it.
   */
  void createHome() {
    if (Files.exists(home)) {
      return;
    }
    try {
      Files.createDirectories(home.resolveSibling(""));
      Files.createDirectory(home, asFileAttribute(fromString("rwx------")));
    } catch (IOException _) {
      // Another process was first, or else the first statement that needs the home will say why.
    }
  }

  /** What a warehouse needs to know of this. */
  public Site site() {
    return new Site(home, workingDirectory, userHome(), user, clock, variables);
  }

  /** The file on the real disk that a path of {@code -f}, {@code source} or {@code ADD} names. */
  public Path localPath(String written) {
    return workingDirectory.resolve(written.replaceFirst("^file:/*", "/")).normalize();
  }
}
