package dev.skep.storage.commit;

import dev.skep.storage.fs.Location;
import java.io.IOException;

/** Hive's names for a file whose own is taken: {@code a.txt} becomes {@code a_copy_1.txt}. */
final class CopyNames {
  /** Tells whether a location is in use. */
  interface Taken {
    boolean test(Location location) throws IOException;
  }

  private CopyNames() {}

  static Location firstFree(Location wanted, Taken taken) throws IOException {
    String name = wanted.name();
    int dot = name.lastIndexOf('.');
    int end = dot > 0 ? dot : name.length();
    Location candidate = wanted;
    for (int copy = 1; taken.test(candidate); copy++) {
      candidate = wanted.sibling(name.substring(0, end) + "_copy_" + copy + name.substring(end));
    }
    return candidate;
  }
}
