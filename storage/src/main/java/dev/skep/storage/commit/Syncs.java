package dev.skep.storage.commit;

import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.Parallel;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;

/** Syncs many files side by side, which lets the disk serve them with a few flushes. */
final class Syncs {
  private static final int WORTH_THREADS = 4;

  private Syncs() {}

  /** Syncs the files in these folders and their subfolders. */
  static void filesBelow(FileSystem files, List<Location> folders) throws IOException {
    List<Location> found = new ArrayList<>();
    Deque<Location> unlisted = new ArrayDeque<>(folders);
    unlisted.removeIf(Location::isRemote);
    while (!unlisted.isEmpty()) {
      for (FileStatus entry : files.list(unlisted.remove())) {
        Collection<Location> into = entry.isFolder() ? unlisted : found;
        into.add(entry.location());
      }
    }
    all(files, found);
  }

  /** Syncs the lists of names in a folder and its subfolders, which a rename takes along. */
  static void foldersFrom(FileSystem files, Location top) throws IOException {
    if (top.isRemote() || !files.isFolder(top)) {
      return;
    }
    List<Location> folders = new ArrayList<>(List.of(top));
    for (int listed = 0; listed < folders.size(); listed++) {
      files.list(folders.get(listed)).stream()
          .filter(FileStatus::isFolder)
          .forEach(folder -> folders.add(folder.location()));
    }
    all(files, folders);
  }

  static void all(FileSystem files, Collection<Location> locations) throws IOException {
    List<Location> local = locations.stream().filter(location -> !location.isRemote()).toList();
    Parallel.each(local, local.size() >= WORTH_THREADS, files::sync);
  }
}
