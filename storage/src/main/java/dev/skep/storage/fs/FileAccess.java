package dev.skep.storage.fs;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;

/**
 * All that another process needs to reach the same files as a session.
 *
 * @param warehouseRoot the folder of {@code skep:} paths
 * @param user who Hadoop is told is calling
 * @param hadoop Hadoop's settings, the site's files included. They may hold secrets.
 */
public record FileAccess(String warehouseRoot, String user, Map<String, String> hadoop)
    implements Serializable {
  public FileAccess {
    hadoop = Map.copyOf(hadoop);
  }

  public FileSystems open() {
    HadoopIdentity identity = new HadoopIdentity(user, hadoop);
    return new FileSystems(
        Path.of(warehouseRoot), RootGuard.NONE, new RemoteFileSystems(() -> identity));
  }

  @Override
  public String toString() {
    return "files of " + user;
  }
}
