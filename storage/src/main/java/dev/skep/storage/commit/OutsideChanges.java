package dev.skep.storage.commit;

import static dev.skep.catalog.CatalogErrors.COMMIT_OUTCOME_UNKNOWN;

import dev.skep.core.error.SkepException;
import dev.skep.storage.lock.Locks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** One transaction's changes to other systems, which go around its own commit. */
final class OutsideChanges {
  interface Commit {
    void run() throws IOException;
  }

  private final List<OutsideChange> changes = new ArrayList<>();

  void add(OutsideChange change) {
    changes.add(change);
  }

  boolean isEmpty() {
    return changes.isEmpty();
  }

  void around(Locks locks, Commit commit) throws IOException {
    List<OutsideChange> made = new ArrayList<>();
    try {
      for (OutsideChange change : changes) {
        locks.checkHeld();
        change.beforeCommit();
        made.add(change);
      }
      commit.run();
    } catch (IOException | RuntimeException e) {
      if (!(e instanceof SkepException failure && failure.code().equals(COMMIT_OUTCOME_UNKNOWN))) {
        made.reversed().forEach(change -> undo(change, e));
      }
      throw e;
    }
    changes.forEach(OutsideChange::afterCommit);
  }

  private static void undo(OutsideChange change, Exception cause) {
    try {
      change.undo();
    } catch (SkepException e) {
      cause.addSuppressed(e);
    }
  }
}
