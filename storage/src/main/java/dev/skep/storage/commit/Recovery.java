package dev.skep.storage.commit;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.Catalog.Durability;
import dev.skep.catalog.CatalogChange.PutCommitPointer;
import dev.skep.catalog.CatalogChange.RemoveCommitPointer;
import dev.skep.catalog.CommitPointer;
import dev.skep.catalog.CommitPointer.State;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.lock.Locks;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Brings a write to its end from whatever state its pointer is in. A live write ends this way too,
 * so the code that runs after a crash is the code that runs every day.
 */
final class Recovery {
  private static final ErrorCode RECOVERY_FAILED =
      ErrorCode.execution("RECOVERY_FAILED", "An interrupted write to %s cannot be undone: %s");

  private final Warehouse warehouse;
  private final Catalog catalog;
  private final FileSystem files;

  Recovery(Warehouse warehouse) {
    this.warehouse = warehouse;
    catalog = warehouse.catalog();
    files = warehouse.files();
  }

  /**
   * Ends the writes whose process has died.
   *
   * @param locked the subjects whose read lock the caller holds. A write that is swapping one of
   *     them cannot be alive, and the caller must not go on until it is undone.
   */
  void endAbandoned(Set<String> locked) {
    for (CommitPointer pointer : catalog.commitPointers()) {
      boolean inTheWay =
          pointer.state() == State.SWAPPING && !Collections.disjoint(pointer.locks(), locked);
      Optional<Locks.Held> claim =
          inTheWay
              ? Optional.of(warehouse.locks().claim(pointer.id()))
              : warehouse.locks().tryClaim(pointer.id());
      if (claim.isEmpty()) {
        continue;
      }
      try (Locks.Held _ = claim.get()) {
        end(pointer.id());
        warehouse.locks().holders();
      } catch (IOException e) {
        if (inTheWay) {
          throw RECOVERY_FAILED
              .of(String.join(", ", pointer.locks()), FileErrors.describe(e))
              .causedBy(e);
        }
        tellOfLeftovers(e);
      }
    }
  }

  /** Undoes or finishes a write that the caller has claimed, and deletes its work folders. */
  void end(String id) throws IOException {
    Optional<CommitPointer> found =
        catalog.commitPointers().stream().filter(p -> p.id().equals(id)).findAny();
    if (found.isEmpty()) {
      return;
    }
    CommitPointer pointer = found.get();
    List<Location> folders = pointer.folders().stream().map(Location::parse).toList();
    Optional<Journal> journal =
        pointer.state() == State.STAGING
            ? Optional.empty()
            : Journal.read(files, folders.getFirst());
    if (journal.isPresent() && pointer.state() == State.SWAPPING) {
      journal.get().undo(files, folders.getFirst());
      // The journal must be out of use before the names that it reasons from are deleted.
      CommitPointer undone = new CommitPointer(id, State.STAGING, pointer.folders(), List.of());
      catalog.apply(List.of(new PutCommitPointer(undone)), Durability.SYNCED);
    } else if (journal.isPresent()) {
      journal.get().dispose(files, warehouse.trash());
    }
    for (Location folder : folders.reversed()) {
      files.delete(folder);
    }
    catalog.apply(List.of(new RemoveCommitPointer(id)), Durability.DEFERRED);
  }

  void tellOfLeftovers(Exception cause) {
    String reason =
        cause instanceof IOException failure ? FileErrors.describe(failure) : cause.getMessage();
    warehouse.notices().notice("Could not clear up after a write, and will try again: " + reason);
  }
}
