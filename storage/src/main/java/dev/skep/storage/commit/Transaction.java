package dev.skep.storage.commit;

import static com.google.common.base.Preconditions.checkState;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.StoredStatistics;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.lock.Lock;
import dev.skep.storage.lock.Locks;
import dev.skep.storage.trash.TrashEntry.Cause;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.EnumMap;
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

  /** A declared step, planned once readers and other writers are locked out. */
  interface Action {
    void addTo(SwapPlan plan) throws IOException;
  }

  private final Warehouse warehouse;
  private final FileSystem files;
  private final Access access;
  private final Occupancy occupancy;
  private final Guards guards;
  private final WorkFolders work;
  private final Locks.Held writeLocks;
  private final Locks.Held readLocks;
  private final List<Location> stagingFolders = new ArrayList<>();
  private final List<Action> actions = new ArrayList<>();
  private final List<CatalogChange> changes = new ArrayList<>();
  private final OutsideChanges outside = new OutsideChanges();
  private final Map<TableName, TableChanges> tables = new HashMap<>();

  private final Map<Disposal, Discard> removals = new EnumMap<>(Disposal.class);
  private boolean ended;

  Transaction(Warehouse warehouse, Access access) {
    this.warehouse = warehouse;
    this.access = access;
    files = warehouse.files();
    occupancy = new Occupancy(warehouse);
    guards = new Guards(warehouse, occupancy);
    work = new WorkFolders(warehouse);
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
    Optional<Table> changed = changedTable();
    if (changed.isPresent()) {
      close();
      throw TABLE_CHANGED.of(changed.get().name());
    }
  }

  /** The ways to change one table's rows, which keep its catalog entries and files in step. */
  public TableChanges table(Table table) {
    return tables.computeIfAbsent(table.name(), _ -> new TableChanges(warehouse, this, table));
  }

  /** Makes a new, empty, hidden folder for files that are bound for the target or below it. */
  public Location stage(Location target) {
    try {
      Location staged = work.newNameNear(target);
      files.createFolder(staged);
      stagingFolders.add(staged);
      return staged;
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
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

  /** Creates a folder, unless it exists. */
  public void createFolder(Location folder) {
    actions.add(plan -> plan.createFolder(folder));
  }

  /**
   * Adds what a staging folder, or a subfolder of one, holds. A file whose name is taken gets
   * Hive's {@code _copy_N}. A staging subfolder that was never made holds nothing.
   */
  public void addFiles(Location staged, Location folder) {
    Location near = within(staged, folder);
    actions.add(plan -> plan.addStaged(near, folder));
  }

  /** Empties a folder but for its hidden files, and then adds the staged ones. */
  public void replaceContents(Location staged, Location folder, Disposal disposal) {
    clear(folder, new Discard(disposal, Cause.OVERWRITE, null));
    addFiles(staged, folder);
  }

  /** Fails at once if {@link #export} would, so that a statement can stop before its work. */
  public void checkMayExportTo(Location folder) {
    try {
      guards.checkMayExportTo(folder);
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  /** {@code INSERT OVERWRITE DIRECTORY}, which on the real disk replaces only a job's output. */
  public void export(Location staged, Location folder) {
    actions.add(
        plan -> {
          guards.checkMayExportTo(folder);
          plan.clear(folder, true, new Discard(Disposal.TRASH, Cause.OVERWRITE, null));
        });
    addFiles(staged, folder);
  }

  /** Moves a file or folder, if it exists, to a place that must be free. */
  public void move(Location from, Location to) {
    try {
      if (from.equals(to) || !files.exists(from)) {
        return;
      }
      guards.checkNotVital(from);
      if (isNear(from, to.parent())) {
        actions.add(
            plan -> {
              plan.lift(from);
              plan.place(from, false, to);
            });
        return;
      }
      Location copy = stage(to.parent()).child(to.name());
      files.copy(from, copy);
      actions.add(
          plan -> {
            plan.remove(from, removal(Disposal.PURGE));
            plan.place(copy, true, to);
          });
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  /**
   * Removes a file or folder, if it exists. A folder that must not be removed, such as one with
   * another table's folder below it, stays, with a notice.
   */
  public void remove(Location location, Disposal disposal) {
    remove(location, removal(disposal));
  }

  /** Removes a folder if the statement leaves nothing in it. */
  public void removeIfEmptied(Location folder) {
    actions.add(
        plan -> {
          if (mayTake(folder)) {
            plan.removeIfEmptied(folder);
          }
        });
  }

  /**
   * Removes what a user has named by its path, whichever tables lie below it. It fails on a folder
   * that nobody means to remove, such as the home directory.
   */
  public void delete(Location location, Disposal disposal) {
    actions.add(
        plan -> {
          guards.checkNotVital(location);
          plan.remove(location, removal(disposal));
        });
  }

  /** Puts one staged file or folder at exactly the given place, which must be free. */
  public void place(Location staged, Location target) {
    actions.add(plan -> plan.place(staged, true, target));
  }

  /** Makes all that was declared happen, and outlive a power cut; or fails and changes nothing. */
  public void commit() {
    checkState(!ended, "the transaction has ended");
    ended = true;
    endReads();
    if (actions.isEmpty() && changes.isEmpty() && outside.isEmpty()) {
      return;
    }
    try {
      Syncs.filesBelow(files, stagingFolders);
      Set<String> subjects = subjectsToSwap();
      if (subjects.isEmpty() && access.writeLocks().isEmpty() && !actions.isEmpty()) {
        // A command of dfs names no table, and could take a dead write's work folder away with one.
        warehouse.recover();
      }
      try (Locks.Held _ = lockReads(subjects, Lock.Mode.EXCLUSIVE)) {
        Publication publication = new Publication(warehouse, work, plan(), changes);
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

  void add(Action action) {
    actions.add(action);
  }

  Occupancy occupancy() {
    return occupancy;
  }

  /**
   * Keeps a nearly full disk from costing the trash anything, as the statement needs what it holds.
   */
  void spareTrash() {
    work.spareTrash();
  }

  void clear(Location folder, Discard discard) {
    actions.add(
        plan -> {
          if (files.exists(folder)) {
            guards.checkMayEmpty(folder);
          }
          plan.clear(folder, false, discard);
        });
  }

  void remove(Location location, Discard discard) {
    actions.add(
        plan -> {
          if (mayTake(location)) {
            plan.remove(location, discard);
          }
        });
  }

  /** Whether a folder may leave its place. The user is told if it stays, or if others read it. */
  boolean mayTake(Location folder) throws IOException {
    Optional<String> objection = guards.objectionToTaking(folder);
    if (objection.isPresent()) {
      warehouse.notices().notice("Left " + folder + " where it is: " + objection.get());
    } else if (files.exists(folder)) {
      occupancy.tellOfReaders(folder);
    }
    return objection.isEmpty();
  }

  /** Whether a rename can take something that exists into a folder, which may not exist yet. */
  boolean isNear(Location source, Location folder) throws IOException {
    Location existing = folder;
    while (!existing.isRoot() && !files.isFolder(existing)) {
      existing = existing.parent();
    }
    files.createFolder(existing);
    return files.isSameDevice(source.parent(), existing);
  }

  /** The staged files, copied if a partition lies on another device than its table. */
  private Location within(Location staged, Location folder) {
    try {
      if (!files.exists(staged) || isNear(staged, folder)) {
        return staged;
      }
      Location copy = stage(folder);
      files.copy(staged, copy);
      files.delete(staged);
      stagingFolders.remove(staged);
      return copy;
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  private Discard removal(Disposal disposal) {
    return removals.computeIfAbsent(disposal, _ -> new Discard(disposal, Cause.REMOVE, null));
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
        new Recovery(warehouse).endAbandoned(subjects);
      }
      return held;
    } catch (RuntimeException e) {
      held.close();
      throw e;
    }
  }

  private Optional<Table> changedTable() {
    return access.seenTables().stream()
        .filter(
            seen ->
                warehouse
                    .catalog()
                    .table(seen.name())
                    .filter(now -> isSameForStatements(seen, now))
                    .isEmpty())
        .findFirst();
  }

  /** The caller's columns may be its SerDe's. A change of the declared ones shows in properties. */
  private static boolean isSameForStatements(Table seen, Table now) {
    return withoutStatistics(seen).withColumns(now.columns()).equals(withoutStatistics(now));
  }

  private static Table withoutStatistics(Table table) {
    return table.withProperties(StoredStatistics.removedFrom(table.properties()));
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

  private Journal plan() throws IOException {
    for (Location staged : stagingFolders) {
      // A missing folder would read as an empty one, and the statement succeed without its rows.
      if (!files.exists(staged)) {
        throw new NoSuchFileException(
            staged.toString(), null, "removed while it was being written");
      }
    }
    SwapPlan plan = new SwapPlan(files, work);
    for (Action action : actions) {
      action.addTo(plan);
    }
    return plan.toJournal(warehouse.trash(), warehouse.site().clock().instant());
  }
}
