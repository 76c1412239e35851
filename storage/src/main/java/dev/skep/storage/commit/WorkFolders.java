package dev.skep.storage.commit;

import dev.skep.catalog.Catalog.Durability;
import dev.skep.catalog.CatalogChange.PutCommitPointer;
import dev.skep.catalog.CommitPointer;
import dev.skep.catalog.CommitPointer.State;
import dev.skep.core.error.SkepException;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.lock.Locks;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The hidden folders in which one write keeps its files. Each lies beside the data, within reach of
 * a rename, and is named in the write's pointer before it is made, so a crash leaves none unknown.
 */
final class WorkFolders {

  private final Warehouse warehouse;
  private final FileSystem files;
  private final String id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  private final List<Location> folders = new ArrayList<>();
  private final Map<Location, Location> byNeighbourhood = new HashMap<>();
  private Locks.@Nullable Held alive;
  private int names;
  private boolean sparesTrash;

  WorkFolders(Warehouse warehouse) {
    this.warehouse = warehouse;
    files = warehouse.files();
  }

  String id() {
    return id;
  }

  List<Location> all() {
    return folders;
  }

  void spareTrash() {
    sparesTrash = true;
  }

  /** An unused name in a work folder from which a rename can reach into the given folder. */
  Location newNameNear(Location folder) throws IOException {
    return near(folder).child(Integer.toString(names++));
  }

  /** The work folder from which a rename can reach into the given folder, which may be missing. */
  Location near(Location folder) throws IOException {
    Location known = byNeighbourhood.get(folder);
    if (known != null) {
      return known;
    }
    Location work = base(folder).child(Location.RESERVED_PREFIX + "staging-" + id);
    if (!folders.contains(work)) {
      // First, as a disk that is quite full has no room for the pointer or the folder either.
      if (!sparesTrash) {
        warehouse.trash().makeRoom(work.parent());
      }
      create(work);
    }
    byNeighbourhood.put(folder, work);
    return work;
  }

  /** Makes a folder that is deleted when the write ends, or after its process has died. */
  void create(Location folder) throws IOException {
    if (alive == null) {
      alive = warehouse.locks().claim(id);
    }
    folders.add(folder);
    try {
      warehouse.catalog().apply(List.of(pointer(State.STAGING, List.of())), Durability.DEFERRED);
      files.createFolder(folder);
    } catch (AccessDeniedException e) {
      // The folder's own name would mean nothing to the user.
      folders.remove(folder);
      throw new AccessDeniedException(folder.parent().toString(), null, e.getReason());
    }
  }

  PutCommitPointer pointer(State state, Collection<String> locks) {
    return new PutCommitPointer(
        new CommitPointer(
            id, state, folders.stream().map(Location::toString).toList(), List.copyOf(locks)));
  }

  /** Undoes the write unless it has committed, and deletes the folders. */
  void end() {
    Locks.Held claim = alive;
    if (claim == null) {
      return;
    }
    alive = null;
    Recovery recovery = warehouse.recovery();
    // A cancelled statement must clear up too, and Hadoop's clients refuse an interrupted thread.
    boolean interrupted = Thread.interrupted();
    try (claim) {
      recovery.end(id);
    } catch (IOException | SkepException e) {
      // Whether the statement succeeded is settled by now, and must be reported as it is.
      recovery.tellOfLeftovers(e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** The nearest folder that exists, climbing out of partitions so that a table's share one. */
  private Location base(Location folder) throws IOException {
    Location base = folder;
    while (!base.isRoot() && !files.isFolder(base)) {
      base = base.parent();
    }
    if (base.isRoot()) {
      files.createFolder(base);
    }
    while (base.name().contains("=") && files.isSameDevice(base, base.parent())) {
      base = base.parent();
    }
    return base;
  }
}
