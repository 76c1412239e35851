package dev.skep.storage.commit;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.Catalog.Durability;
import dev.skep.catalog.CatalogChange.PutCommitPointer;
import dev.skep.catalog.CatalogChange.RemoveCommitPointer;
import dev.skep.catalog.CommitPointer;
import dev.skep.catalog.CommitPointer.State;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.lock.Locks;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Brings a write to its end from whatever state its pointer is in. A live write ends this way too,
 * so the code that runs after a crash is the code that runs every day.
 */
final class Recovery {
  private static final ErrorCode RECOVERY_FAILED =
      ErrorCode.execution("RECOVERY_FAILED", "An interrupted write to %s cannot be undone: %s");

  /** A file system that cannot be reached would otherwise cost every statement its time-out. */
  private static final Duration RETRY_INTERVAL = Duration.ofMinutes(5);

  private final Warehouse warehouse;
  private final Catalog catalog;
  private final FileSystem files;

  /** For each write that this session has failed to clear up, when it will try again. */
  private final Map<String, Instant> retries = new HashMap<>();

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
    Instant now = warehouse.site().clock().instant();
    for (CommitPointer pointer : catalog.commitPointers()) {
      boolean inTheWay =
          pointer.state() == State.SWAPPING && !Collections.disjoint(pointer.locks(), locked);
      if (!inTheWay && now.isBefore(retries.getOrDefault(pointer.id(), now))) {
        continue;
      }
      Optional<Locks.Held> claim =
          inTheWay
              ? Optional.of(warehouse.locks().claim(pointer.id()))
              : warehouse.locks().tryClaim(pointer.id());
      if (claim.isEmpty()) {
        continue;
      }
      try (Locks.Held _ = claim.get()) {
        if (pointer.state() == State.SWAPPING) {
          warehouse.locks().awaitFormerHolder();
        }
        end(pointer.id());
        // Listing the holders clears the dead process from among them.
        warehouse.locks().holders();
      } catch (IOException | SkepException e) {
        if (inTheWay) {
          throw RECOVERY_FAILED
              .of(String.join(", ", pointer.locks()), FileErrors.describe(e))
              .causedBy(e);
        }
        retries.put(pointer.id(), now.plus(RETRY_INTERVAL));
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
    if (pointer.state() == State.SWAPPING) {
      undo(folders);
      // The journal must be out of use before the names that it reasons from are deleted.
      CommitPointer undone = new CommitPointer(id, State.STAGING, pointer.folders(), List.of());
      catalog.apply(List.of(new PutCommitPointer(undone)), Durability.SYNCED);
    } else if (pointer.state() == State.COMMITTED) {
      Optional<Journal> journal = Journal.read(files, folders.getFirst());
      if (journal.isPresent()) {
        new Swap(warehouse, journal.get()).dispose();
      }
    }
    for (Location folder : folders.reversed()) {
      files.delete(folder);
      if (pointer.state() != State.COMMITTED && files.renamesAtomically(folder)) {
        files.delete(Fence.fenced(folder));
      }
    }
    catalog.apply(List.of(new RemoveCommitPointer(id)), Durability.DEFERRED);
  }

  private void undo(List<Location> folders) throws IOException {
    Fence fence = new Fence(warehouse, folders);
    Location journalFolder = fence.current(folders.getFirst());
    if (!files.exists(journalFolder)) {
      throw new IOException(
          "its work folder "
              + folders.getFirst()
              + " is not here. Run a statement on the machine that has it, or if it is gone for good, create it empty");
    }
    Optional<Journal> journal = Journal.read(files, journalFolder);
    if (journal.isPresent()) {
      new Swap(warehouse, journal.get().relocated(fence::current)).undo(journalFolder);
    }
  }

  void tellOfLeftovers(Exception cause) {
    warehouse
        .notices()
        .notice(
            "Could not clear up after a write, and will try again: " + FileErrors.describe(cause));
  }
}
