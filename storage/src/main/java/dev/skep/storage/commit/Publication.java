package dev.skep.storage.commit;

import dev.skep.catalog.Catalog.Durability;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CommitPointer.State;
import dev.skep.core.error.SkepException;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The step at which a planned write takes effect, while readers are locked out. */
record Publication(
    Warehouse warehouse, WorkFolders work, Journal journal, List<CatalogChange> changes) {
  /** Publishes all or nothing. The subjects are those whose readers are locked out. */
  void run(Set<String> subjects) throws IOException {
    if (isOneStep()) {
      inOneStep();
    } else {
      journalled(subjects);
    }
  }

  private boolean isOneStep() throws IOException {
    int steps = journal.arrivals().size() + (changes.isEmpty() ? 0 : 1);
    if (!journal.departures().isEmpty() || steps > 1) {
      return false;
    }
    FileSystem files = warehouse.files();
    for (Journal.Rename arrival : journal.arrivals()) {
      // Even on an object store, one file appears whole.
      if (!files.renamesAtomically(arrival.to()) && files.isFolder(arrival.from())) {
        return false;
      }
    }
    return true;
  }

  /** The catalog's commit, which also marks the pointer, is the point of no return. */
  private void journalled(Set<String> subjects) throws IOException {
    Location journalFolder = work.all().getFirst();
    journal.write(warehouse.files(), journalFolder);
    try {
      warehouse.catalog().apply(List.of(work.pointer(State.SWAPPING, subjects)), Durability.SYNCED);
      new Swap(warehouse, journal).run(journalFolder);
      List<CatalogChange> all = new ArrayList<>(changes);
      all.add(work.pointer(State.COMMITTED, subjects));
      warehouse.catalog().apply(all, Durability.SYNCED);
    } catch (IOException | RuntimeException e) {
      // Before readers are let in. The pointer tells whether the commit happened after all.
      work.end();
      throw e;
    }
  }

  /** A single rename, or a single change of the catalog, is atomic without a journal. */
  private void inOneStep() throws IOException {
    Swap swap = new Swap(warehouse, journal);
    try {
      swap.arrive();
      if (!changes.isEmpty()) {
        warehouse.catalog().apply(changes, Durability.SYNCED);
      }
    } catch (IOException | RuntimeException e) {
      swap.undoArrivals();
      throw e;
    }
    try {
      swap.dispose();
    } catch (IOException | SkepException e) {
      warehouse
          .notices()
          .notice("Could not describe what was dropped in the trash: " + FileErrors.describe(e));
    }
  }
}
