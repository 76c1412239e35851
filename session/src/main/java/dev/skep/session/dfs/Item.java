package dev.skep.session.dfs;

import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.nio.file.FileSystemException;

/**
 * A file or folder that exists.
 *
 * @param shown its path in the user's own spelling, as Hadoop prints it
 */
record Item(String shown, FileStatus status) {
  Location location() {
    return status.location();
  }

  boolean isFolder() {
    return status.isFolder();
  }

  Item child(FileStatus child) {
    return new Item(join(shown, child.name()), child);
  }

  /** The location of an item that has to be a file. */
  Location file() throws IOException {
    if (isFolder()) {
      throw failure(shown, "Is a directory");
    }
    return location();
  }

  static String join(String folder, String path) {
    return folder.equals(".") ? path : folder + (folder.endsWith("/") ? "" : "/") + path;
  }

  static IOException failure(String shown, String reason) {
    return new FileSystemException("`" + shown + "'", null, reason);
  }
}
