package dev.skep.storage.commit;

import static com.google.common.base.Preconditions.checkState;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.StoredStatistics;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.lock.Lock;
import dev.skep.storage.lock.Locks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One statement's hold on the warehouse. The statement writes new files into staging folders,
 * declares what is to happen to files and to the catalog, and commits. Nothing that it declares
 * happens before {@link #commit}, and then all of it does or none. One thread uses it at a time.
 *
 * {@snippet :
 * try (Transaction transaction = warehouse.begin(new Access().read(source).overwrite(target, List.of()))) {
 *   Location staged = transaction.table(target).stage();
 *   // Write files into it.
 *   transaction.table(target).overwrite(List.of(), staged);
 *   transaction.commit();
 * }
 * }
 */
public final class Transaction implements AutoCloseable {
  /**
   * From {@link Warehouse#begin}. Nothing has happened yet, so the statement can be planned anew.
   */
  public static final ErrorCode TABLE_CHANGED =
      ErrorCode.execution(
          "TABLE_CHANGED",
          "Another session altered or dropped %s while this statement was starting. Run it again.");

  private final Warehouse warehouse;
  private final Access access;
  private final WorkFolders work;
  private final FileChanges files;
  private final Locks.Held writeLocks;
  private final Locks.Held readLocks;
  private final List<CatalogChange> changes = new ArrayList<>();
  private final OutsideChanges outside = new OutsideChanges();
  private final Map<TableName, TableChanges> tables = new HashMap<>();

  private boolean ended;

  Transaction(Warehouse warehouse, Access access) {
    this.warehouse = warehouse;
    this.access = access;
    work = new WorkFolders(warehouse);
    files = new FileChanges(warehouse, work);
    writeLocks = warehouse.locks().acquire(access.writeLocks());
    try {
      readLocks = lockReads(access.readSubjects(), Lock.Mode.SHARED);
    } catch (RuntimeException e) {
      writeLocks.close();
      throw e;
    }
  }

  /** Fails unless the tables of the {@link Access} still have the definitions given there. */
  void checkCurrent() {
    for (Table seen : access.seenTables()) {
      Optional<Table> now = warehouse.catalog().table(seen.name());
      if (now.isEmpty() || !isSameForStatements(seen, now.get())) {
        throw TABLE_CHANGED.of(seen.name());
      }
    }
  }

  /** The ways to change one table's rows, which keep its catalog entries and files in step. */
  public TableChanges table(Table table) {
    return tables.computeIfAbsent(table.name(), _ -> new TableChanges(warehouse, this, table));
  }

  /** The ways to change files and folders by their locations, whichever table they belong to. */
  public FileChanges files() {
    return files;
  }

  /**
   * Lets writers at the tables that were read. Call it once the scans have ended. It fails if the
   * locks were lost meanwhile, as the scans may then have seen half a write.
   */
  public void endReads() {
    warehouse.locks().checkHeld();
    readLocks.close();
  }

  public void change(CatalogChange change) {
    changes.add(change);
  }

  public void change(OutsideChange change) {
    if (!warehouse.isConfined()) {
      outside.add(change);
    }
  }

  /** Makes all that was declared happen, and outlive a power cut; or fails and changes nothing. */
  public void commit() {
    checkState(!ended, "the transaction has ended");
    ended = true;
    endReads();
    if (files.isEmpty() && changes.isEmpty() && outside.isEmpty()) {
      return;
    }
    try {
      files.syncStaged();
      Set<String> subjects = subjectsToSwap();
      if (subjects.isEmpty() && access.writeLocks().isEmpty() && !files.isEmpty()) {
        // A command of dfs names no table, and could take a dead write's work folder away with one.
        warehouse.recover();
      }
      try (Locks.Held _ = lockReads(subjects, Lock.Mode.EXCLUSIVE)) {
        Publication publication = new Publication(warehouse, work, files.plan(), changes);
        outside.around(warehouse.locks(), () -> publication.run(subjects));
      }
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
    work.end();
    warehouse.expireTrash();
  }

  /** Gives up the locks, and deletes whatever was staged and not committed. */
  @Override
  public void close() {
    ended = true;
    try (writeLocks;
        readLocks) {
      work.end();
    }
  }

  private Locks.Held lockReads(Set<String> subjects, Lock.Mode mode) {
    Locks.Held held =
        warehouse
            .locks()
            .acquire(
                subjects.stream()
                    .map(subject -> new Lock(Lock.Purpose.READ, subject, mode))
                    .toList());
    try {
      if (!subjects.isEmpty() || !access.writeLocks().isEmpty()) {
        warehouse.recovery().endAbandoned(subjects);
      }
      return held;
    } catch (RuntimeException e) {
      held.close();
      throw e;
    }
  }

  /** The caller's columns may be its SerDe's. A change of the declared ones shows in properties. */
  private static boolean isSameForStatements(Table seen, Table now) {
    return StoredStatistics.removedFrom(seen)
        .withColumns(now.columns())
        .equals(StoredStatistics.removedFrom(now));
  }

  private Set<String> subjectsToSwap() {
    Set<String> subjects = new LinkedHashSet<>(access.writtenSubjects());
    for (CatalogChange change : changes) {
      // Any other change is to a table that the access names, or that nobody can be reading yet.
      if (change instanceof CatalogChange.DropTable(TableName name)
          && !warehouse.isTemporary(name)) {
        subjects.add(name.toString());
      }
    }
    return subjects;
  }
}
