package dev.skep.storage.commit;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Syncs many files side by side, which lets the disk serve them with a few flushes. */
final class Syncs {
  private static final int WORTH_THREADS = 4;
  private static final int THREADS = 16;

  private Syncs() {}

  /** Syncs the files in these folders and their subfolders. */
  static void filesBelow(FileSystem files, List<Location> folders) throws IOException {
    List<Location> found = new ArrayList<>();
    Deque<Location> unlisted = new ArrayDeque<>(folders);
    while (!unlisted.isEmpty()) {
      for (FileStatus entry : files.list(unlisted.remove())) {
        Collection<Location> into = entry.isFolder() ? unlisted : found;
        into.add(entry.location());
      }
    }
    all(files, found);
  }

  static void all(FileSystem files, Collection<Location> locations) throws IOException {
    if (locations.size() < WORTH_THREADS) {
      for (Location location : locations) {
        files.sync(location);
      }
      return;
    }
    try (ExecutorService threads = Executors.newFixedThreadPool(THREADS)) {
      List<Future<Location>> syncs = new ArrayList<>();
      for (Location location : locations) {
        syncs.add(
            threads.submit(
                () -> {
                  files.sync(location);
                  return location;
                }));
      }
      for (Future<Location> sync : syncs) {
        sync.get();
      }
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      Throwables.throwIfInstanceOf(cause, IOException.class);
      Throwables.throwIfUnchecked(cause);
      throw new IOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Cancelled while syncing files");
    }
  }
}
