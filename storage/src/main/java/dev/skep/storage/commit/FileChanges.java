package dev.skep.storage.commit;

import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.trash.TrashEntry.Cause;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Declares what a transaction does to files and folders. Only staging folders are written to before
 * its commit, which turns the declarations, in their order, into a journal.
 */
public final class FileChanges {
  /** A declared step, planned once readers and other writers are locked out. */
  interface Action {
    void addTo(SwapPlan plan) throws IOException;
  }

  private final Warehouse warehouse;
  private final FileSystem files;
  private final WorkFolders work;
  private final Occupancy occupancy;
  private final Guards guards;
  private final List<Location> stagingFolders = new ArrayList<>();
  private final List<Action> actions = new ArrayList<>();
  private final Map<Disposal, Discard> removals = new EnumMap<>(Disposal.class);

  FileChanges(Warehouse warehouse, WorkFolders work) {
    this.warehouse = warehouse;
    this.work = work;
    files = warehouse.files();
    occupancy = new Occupancy(warehouse);
    guards = new Guards(warehouse, occupancy);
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

  /** Whether a folder holds rows now, whatever has been declared. */
  boolean holdsData(Location folder) {
    try {
      return !files.dataFiles(folder).isEmpty();
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  boolean isEmpty() {
    return actions.isEmpty();
  }

  void syncStaged() throws IOException {
    Syncs.filesBelow(files, stagingFolders);
  }

  Journal plan() throws IOException {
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
}
