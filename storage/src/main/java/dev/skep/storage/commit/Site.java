package dev.skep.storage.commit;

import java.nio.file.Path;
import java.time.Clock;

/**
 * Where, for whom and when a session runs.
 *
 * @param home {@code $SKEP_HOME}
 * @param workingDirectory where relative paths on the real disk start
 * @param userHome the user's home directory, which no statement may empty
 */
public record Site(Path home, Path workingDirectory, Path userHome, String user, Clock clock) {
  public Site {
    home = workingDirectory.resolve(home).toAbsolutePath().normalize();
  }
}
