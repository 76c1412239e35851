package dev.skep.storage.backend;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;

/**
 * Where, for whom and when a session runs.
 *
 * @param home {@code $SKEP_HOME}
 * @param workingDirectory where relative paths on the real disk start
 * @param userHome the user's home directory, which no statement may empty
 * @param variables the environment variables, which tell of Hadoop's site and user
 */
public record Site(
    Path home,
    Path workingDirectory,
    Path userHome,
    String user,
    Clock clock,
    Map<String, String> variables) {
  public Site {
    home = workingDirectory.resolve(home).toAbsolutePath().normalize();
  }
}
