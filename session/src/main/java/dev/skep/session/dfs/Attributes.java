package dev.skep.session.dfs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Optional;

/**
 * What the shell shows of a file beyond its size and time.
 *
 * @param permissions such as {@code rwxr-xr-x}
 */
record Attributes(String permissions, String owner, String group, Instant accessedAt) {
  static Attributes of(Item item, Invocation call) throws IOException {
    Optional<Path> path = call.files().localPath(item.location()).filter(Files::exists);
    if (path.isEmpty()) {
      String permissions = item.isFolder() ? "rwxr-xr-x" : "rw-r--r--";
      return new Attributes(
          permissions, call.warehouse().site().user(), "supergroup", item.status().modifiedAt());
    }
    PosixFileAttributes posix = Files.readAttributes(path.get(), PosixFileAttributes.class);
    return new Attributes(
        PosixFilePermissions.toString(posix.permissions()),
        posix.owner().getName(),
        posix.group().getName(),
        posix.lastAccessTime().toInstant());
  }

  int mode() {
    return Integer.parseInt(permissions.replaceAll("[rwx]", "1").replace('-', '0'), 2);
  }
}
