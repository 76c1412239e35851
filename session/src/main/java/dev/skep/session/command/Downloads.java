package dev.skep.session.command;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** This machine's copies of the remote jars, files and scripts that a session has named. */
public final class Downloads implements Closeable {
  private final Map<Path, Optional<FileStatus>> copied = new HashMap<>();
  private @Nullable Path folder;

  /** The one path of a location's copy, made anew if it has changed, and missing if it is. */
  public synchronized Path copyOf(Location source, FileSystem files) {
    try {
      if (folder == null) {
        folder = Files.createTempDirectory("skep-resources");
      }
      String server = source.scheme() + "-" + source.authority().replace(':', '-');
      Path copy = folder.resolve(server + source.path());
      Optional<FileStatus> status = files.status(source);
      if (!status.equals(copied.get(copy))) {
        copied.remove(copy);
        // A class loader that has the earlier copy open goes on reading that.
        files.delete(Location.of(copy));
        if (status.isPresent()) {
          files.copy(source, Location.of(copy));
        }
        copied.put(copy, status);
      }
      return copy;
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    if (folder != null) {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }
}
