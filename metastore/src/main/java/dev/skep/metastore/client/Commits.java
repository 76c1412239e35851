package dev.skep.metastore.client;

import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.PutCommitPointer;
import dev.skep.catalog.CatalogChange.RemoveCommitPointer;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.CommitPointer;
import dev.skep.catalog.TableName;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.metastore.client.Ledger.Entry;
import dev.skep.metastore.client.StepPlanner.Stage;
import dev.skep.storage.lock.Lock.Mode;
import dev.skep.storage.lock.LockStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Makes many changes all or nothing, although the metastore has no transaction over several calls.
 *
 * <p>Each step is written to the ledger before it is made. The last step is the point of no return:
 * whoever finds the entry of a session that has failed or died finishes the write if that step was
 * made, and otherwise undoes the others. Only then does anybody get to see the write's pointer.
 */
final class Commits {
  private static final ErrorCode UNSETTLED =
      ErrorCode.execution(
          "METASTORE_WRITE_UNSETTLED",
          "An interrupted write to %s can be neither finished nor undone. Its record is the view %s. %s");

  private static final String WRITING = "writing ";
  private static final String SETTLING = "settling ";

  private final Ledger ledger;
  private final StepPlanner planner;
  private final LockStore locks;
  private final Map<String, SkepException> unsettled = new HashMap<>();

  Commits(Ledger ledger, StepPlanner planner, LockStore locks) {
    this.ledger = ledger;
    this.planner = planner;
    this.locks = locks;
  }

  /** The pointers, each as its write's changes to the metastore have come out. */
  List<CommitPointer> pointers() {
    unsettled.clear();
    List<CommitPointer> pointers = new ArrayList<>();
    for (Entry entry : ledger.all()) {
      try {
        Optional.ofNullable(settledUnlessAlive(entry).pointer()).ifPresent(pointers::add);
      } catch (SkepException e) {
        if (!e.code().equals(Connection.METASTORE_REFUSED)) {
          throw e;
        }
        // Its files stay as they are, and only the statements on its own tables fail.
        for (String table : entry.pointer() == null ? List.<String>of() : entry.pointer().locks()) {
          unsettled.put(table, UNSETTLED.of(table, ledger.nameOf(entry.id()), e.getMessage()));
        }
      }
    }
    return pointers;
  }

  /** Settles what dead sessions have left, and tells whether there may have been any such write. */
  boolean settleAbandoned() {
    boolean any = ledger.all().stream().anyMatch(entry -> !entry.steps().isEmpty());
    if (any) {
      pointers();
    }
    return any;
  }

  /** Fails if {@link #pointers} has found the table half changed, and had to leave it so. */
  void checkSettled(TableName table) {
    if (unsettled.containsKey(table.toString())) {
      pointers();
    }
    SkepException failure = unsettled.get(table.toString());
    if (failure != null) {
      throw failure;
    }
  }

  void apply(List<CatalogChange> all) {
    List<CatalogChange> changes = new ArrayList<>();
    List<Entry> outcomes = new ArrayList<>();
    for (CatalogChange change : all) {
      switch (change) {
        case PutCommitPointer(CommitPointer pointer) ->
            outcomes.add(Entry.atRest(pointer.id(), pointer));
        case RemoveCommitPointer(String id) -> outcomes.add(Entry.atRest(id, null));
        default -> changes.add(change);
      }
    }
    locks.checkHeld();
    if (changes.isEmpty()) {
      outcomes.forEach(ledger::put);
      return;
    }
    List<Stage> stages = new ArrayList<>(planner.stages(changes));
    List<Step<?>> first = stages.getFirst().plan();
    stages.set(0, () -> first);
    if (outcomes.isEmpty()
        && stages.size() == 1
        && first.size() == 1
        && first.getFirst().takesOneCall()) {
      makeAlone(first.getFirst());
      return;
    }
    String unused = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    Entry outcome = Iterables.getOnlyElement(outcomes, Entry.atRest(unused, null));
    holding(WRITING + outcome.id(), () -> make(stages, outcome));
  }

  private void makeAlone(Step<?> step) {
    try {
      step.make();
    } catch (SkepException e) {
      throw isSilence(e) ? outcomeUnknown(e) : e;
    }
  }

  private void make(List<Stage> stages, Entry outcome) {
    String id = outcome.id();
    CommitPointer pointer = ledger.find(id).map(Entry::pointer).orElse(null);
    List<Step<?>> steps = new ArrayList<>();
    int left = stages.size();
    try {
      for (Stage stage : stages) {
        int made = steps.size();
        steps.addAll(stage.plan());
        String text = Step.encode(steps, ledger.shelves());
        ledger.put(new Entry(id, pointer, text, --left == 0, outcome.pointer()));
        for (int number = made; number < steps.size(); number++) {
          locks.checkHeld();
          steps.get(number).mark(id, number);
          steps.get(number).make();
        }
      }
    } catch (SkepException e) {
      if (!isCommittedAfterAll(id, e)) {
        throw e;
      }
      return;
    }
    try {
      ledger.put(outcome);
    } catch (SkepException _) {
      // The write has taken effect, and the next look at the pointers will record that.
      return;
    }
  }

  private boolean isCommittedAfterAll(String id, SkepException failure) {
    try {
      locks.checkHeld();
      Optional<Entry> entry = ledger.find(id).filter(found -> !found.steps().isEmpty());
      if (entry.isEmpty()) {
        return false;
      }
      if (isSilence(failure)) {
        return settle(entry.get());
      }
      // A refusal may have come after the first call of the last step, which must not count.
      Entry refused = new Entry(id, entry.get().pointer(), entry.get().steps(), false, null);
      ledger.put(refused);
      return settle(refused);
    } catch (SkepException e) {
      failure.addSuppressed(e);
      throw outcomeUnknown(failure);
    }
  }

  /** Two locks, so that another session which is settling the write is not taken for its writer. */
  private Entry settledUnlessAlive(Entry seen) {
    String id = seen.id();
    if (seen.steps().isEmpty() || !locks.tryLock(WRITING + id, Mode.SHARED)) {
      return seen;
    }
    locks.unlock(WRITING + id, Mode.SHARED);
    holding(
        SETTLING + id,
        () -> ledger.find(id).filter(entry -> !entry.steps().isEmpty()).ifPresent(this::settle));
    return ledger.find(id).orElse(Entry.atRest(id, null));
  }

  private void holding(String lock, Runnable work) {
    while (!locks.tryLock(lock, Mode.EXCLUSIVE)) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(50));
    }
    try {
      work.run();
    } finally {
      locks.unlock(lock, Mode.EXCLUSIVE);
    }
  }

  /** Finishes or undoes a write, and tells whether it has taken effect. */
  private boolean settle(Entry entry) {
    List<Step<?>> steps = Step.decode(entry.steps(), ledger.shelves());
    if (entry.isWhole()) {
      if (steps.getLast().wasMade(entry.id(), steps.size() - 1)) {
        steps.getLast().complete();
        ledger.put(Entry.atRest(entry.id(), entry.outcome()));
        return true;
      }
      // From here on, nothing that anybody does to the last step's objects can look like a commit.
      ledger.put(new Entry(entry.id(), entry.pointer(), entry.steps(), false, null));
    }
    for (Step<?> step : steps.reversed()) {
      locks.checkHeld();
      step.undo(entry.id());
    }
    ledger.put(Entry.atRest(entry.id(), entry.pointer()));
    return false;
  }

  private static boolean isSilence(SkepException failure) {
    return failure.code().equals(Connection.METASTORE_UNREACHABLE);
  }

  private SkepException outcomeUnknown(SkepException cause) {
    return CatalogErrors.COMMIT_OUTCOME_UNKNOWN
        .of(ledger.connection().uris(), String.valueOf(cause.getMessage()))
        .causedBy(cause);
  }
}
