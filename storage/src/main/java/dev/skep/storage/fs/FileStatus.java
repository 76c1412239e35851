package dev.skep.storage.fs;

import java.io.Serializable;
import java.time.Instant;

/**
 * What a listing tells of a file or folder.
 *
 * @param size in bytes; 0 for a folder
 */
public record FileStatus(Location location, boolean isFolder, long size, Instant modifiedAt)
    implements Serializable {
  public String name() {
    return location.name();
  }
}
