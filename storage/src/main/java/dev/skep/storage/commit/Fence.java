package dev.skep.storage.commit;

import dev.skep.core.setting.Setting;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Stops a write that is about to be undone from moving any more files. Its process may only have
 * lost its locks and still be running, or have left a request on its way.
 *
 * <p>One end of each of its renames lies in a work folder, so all of them fail once those have
 * other names. An object store cannot rename a folder in one step, and is given time to settle
 * instead.
 */
final class Fence {
  static final Setting<Integer> SETTLING =
      Setting.ofInt("skep.fs.undo.delay", 10)
          .requiring(seconds -> seconds >= 0, "0 or more seconds")
          .doc(
              "Seconds for which an object store may go on copying a file after the writer has died. Undoing the write waits that long.");

  private final Map<Location, Location> renamed = new HashMap<>();

  /** The name that a work folder has behind a fence. */
  static Location fenced(Location workFolder) {
    return workFolder.sibling(workFolder.name() + "-undone");
  }

  /** Raises the fence, or finds it raised. */
  Fence(Warehouse warehouse, List<Location> workFolders) throws IOException {
    FileSystem files = warehouse.files();
    boolean settles = false;
    // The journal's folder comes last, so that its marker is there if anything can have arrived.
    for (Location folder : workFolders.reversed()) {
      if (!files.renamesAtomically(folder)) {
        settles = true;
        continue;
      }
      if (!files.exists(fenced(folder)) && files.exists(folder)) {
        files.rename(folder, fenced(folder));
      }
      renamed.put(folder, fenced(folder));
    }
    if (settles) {
      sleep(Duration.ofSeconds(warehouse.settings().get(SETTLING)));
    }
  }

  /** Where something that the journal names in a work folder lies now. */
  Location current(Location location) {
    return renamed.entrySet().stream()
        .filter(folder -> folder.getKey().contains(location))
        .map(folder -> folder.getValue().child(folder.getKey().relativize(location)))
        .findAny()
        .orElse(location);
  }

  private static void sleep(Duration time) throws InterruptedIOException {
    try {
      Thread.sleep(time);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Cancelled");
    }
  }
}
