package dev.skep.storage.commit;

import com.google.common.collect.Lists;
import dev.skep.catalog.CommitPointer;
import dev.skep.core.setting.Setting;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.Spellings;
import java.io.IOException;

/**
 * The folder of a session's temporary tables, which is deleted when it ends or after it has died.
 */
final class Scratch {
  private static final Setting<String> SCRATCH_FOLDER =
      Setting.ofString("hive.exec.scratchdir", "/tmp/hive")
          .doc("The folder of temporary tables, if it lies on HDFS or another remote file system.");

  private static final int ALL_MAY_ADD = 0b111_011_011;
  private static final int OWNER_ONLY = 0b111_000_000;

  private final Warehouse warehouse;
  private final WorkFolders work;
  private int names;

  Scratch(Warehouse warehouse) {
    this.warehouse = warehouse;
    work = new WorkFolders(warehouse);
  }

  /** The folder in which every session makes its own. */
  Location shared() {
    Location named = warehouse.paths().resolve(warehouse.settings().get(SCRATCH_FOLDER));
    return named.isRemote() ? named : Warehouse.ROOT.child("tmp/hive");
  }

  Location newLocation() throws IOException {
    Location shared = shared();
    Location own = shared.child(Warehouse.folderName(warehouse.site().user())).child(work.id());
    if (!work.all().contains(own)) {
      create(own, shared);
    }
    return own.child(Integer.toString(names++));
  }

  boolean holds(Location location) {
    return work.all().stream().anyMatch(folder -> folder.contains(location));
  }

  /** Whether another session has its folder below the given one. */
  boolean isAnothersWithin(Location folder) throws IOException {
    FileSystem files = warehouse.files();
    Location real = Spellings.real(folder, files);
    Location shared = shared();
    Location realShared = Spellings.real(shared, files);
    // That is the shared folder, one above it, or a user's in it.
    if (!real.contains(realShared) && !real.parent().equals(realShared)) {
      return false;
    }
    // No catalog knows another session's temporary tables, but its pointer names their folder.
    for (CommitPointer pointer : warehouse.catalog().commitPointers()) {
      for (Location other : Lists.transform(pointer.folders(), Location::parse)) {
        if (shared.contains(other)
            && !other.isReserved()
            && !holds(other)
            && files.exists(other)
            && real.contains(Spellings.real(other, files))) {
          return true;
        }
      }
    }
    return false;
  }

  void delete() {
    work.end();
  }

  /** On a cluster only the user may enter it, while all may make theirs in the shared folder. */
  private void create(Location own, Location shared) throws IOException {
    FileSystem files = warehouse.files();
    if (shared.isRemote() && !files.exists(shared)) {
      files.createFolder(shared);
      files.inode(shared).setMode(ALL_MAY_ADD);
    }
    work.create(own);
    if (own.isRemote()) {
      files.inode(own).setMode(OWNER_ONLY);
    }
  }
}
