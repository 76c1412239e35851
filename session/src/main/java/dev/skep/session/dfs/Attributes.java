package dev.skep.session.dfs;

import dev.skep.storage.fs.Inode;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.util.Optional;

/** What the shell shows of a file beyond its size and time. */
final class Attributes {
  private static final String ALL_PERMISSIONS = "rwxrwxrwx";
  private static final int FOLDER_MODE = 0b111_101_101;
  private static final int FILE_MODE = 0b110_100_100;
  private static final long HDFS_BLOCK_SIZE = 128L << 20;

  private Attributes() {}

  /** Where the file system keeps none, they are those of a new file on HDFS. */
  static Inode.Attributes of(Item item, Invocation call) throws IOException {
    Location location = item.location();
    boolean archived = !location.isRemote() && call.files().localPath(location).isEmpty();
    Optional<Inode.Attributes> kept =
        archived ? Optional.empty() : call.files().inode(location).attributes();
    return kept.orElseGet(
        () ->
            new Inode.Attributes(
                item.isFolder() ? FOLDER_MODE : FILE_MODE,
                call.warehouse().site().user(),
                "supergroup",
                item.status().modifiedAt(),
                item.isFolder() ? 0 : 1,
                item.isFolder() ? 0 : HDFS_BLOCK_SIZE));
  }

  /** A mode in letters, such as {@code rwxr-xr-x}. */
  static String letters(int mode) {
    StringBuilder letters = new StringBuilder(ALL_PERMISSIONS);
    for (int bit = 0; bit < letters.length(); bit++) {
      if ((mode >> bit & 1) == 0) {
        letters.setCharAt(letters.length() - 1 - bit, '-');
      }
    }
    return letters.toString();
  }
}
