package dev.skep.storage.commit;

import dev.skep.catalog.CatalogChange.DropPartition;
import dev.skep.catalog.CatalogChange.DropTable;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.commit.TableEntries.Way;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.Spellings;
import dev.skep.storage.trash.TrashEntry.Cause;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Declares changes to one table's rows in a transaction, by Hive's rules for partitions, protection
 * and the trash. Partition values are complete, and empty for a table that has no partitions.
 */
public final class TableChanges {
  private static final ErrorCode IMMUTABLE_TABLE =
      ErrorCode.semantic(
          "IMMUTABLE_TABLE",
          10256,
          "Inserting into a non-empty immutable table is not allowed: %s");

  private final Warehouse warehouse;
  private final Transaction transaction;
  private final FileChanges files;
  private final Table table;
  private final TableEntries entries;
  private final Protections protections;
  private final Map<List<Enum<?>>, Discard> discards = new HashMap<>();
  private final boolean purges;

  TableChanges(Warehouse warehouse, Transaction transaction, Table table) {
    table.checkSupported();
    this.warehouse = warehouse;
    this.transaction = transaction;
    this.table = table;
    files = transaction.files();
    entries = new TableEntries(warehouse, transaction, table);
    protections = new Protections(table);
    purges = isInScratch() || table.isSet("auto.purge") || table.isSet("skip.trash");
  }

  /** Creates the table or view, and a table's folder unless that exists. */
  public void create() {
    entries.create();
    if (!table.isView()) {
      files.createFolder(location());
    }
  }

  /** Adds a partition that must be new, and its folder unless that exists. */
  public void addPartition(Partition partition) {
    entries.add(partition);
    if (!table.isView()) {
      files.createFolder(locationOf(partition));
    }
  }

  /** A new staging folder for the table or any of its partitions. */
  public Location stage() {
    return files.stage(location());
  }

  /** Fails if the table or partition takes no writes. The methods that write check this too. */
  public void checkWritable(List<String> values) {
    protections.checkWritable();
    entries.find(values).ifPresent(protections::checkWritable);
  }

  /** Fails if {@code INSERT INTO} may not add to it: it is {@code immutable} and has files. */
  public void checkMutable(List<String> values) {
    if (table.isSet("immutable")
        && files.holdsData(
            entries
                .find(values)
                .map(TableChanges::locationOf)
                .orElse(location().child(table.partitionName(values))))) {
      throw IMMUTABLE_TABLE.of(table.fullName(values));
    }
  }

  /**
   * Adds the files of a staging folder, or of a subfolder of one. A missing partition is created.
   */
  public void append(List<String> values, Location staged) {
    files.addFiles(staged, prepare(values, Way.APPEND));
  }

  /** Replaces the files. The partition is created, or takes on the table's columns and format. */
  public void overwrite(List<String> values, Location staged) {
    files.addFiles(staged, prepare(values, Way.OVERWRITE));
  }

  /** Copies files in. Unless they overwrite it, they are in the format of the partition. */
  public void copyIn(List<String> values, List<Location> sources, boolean overwrite)
      throws IOException {
    Location target = prepare(values, overwrite ? Way.OVERWRITE : Way.ADD_FILES);
    Location staged = files.stage(target);
    for (Location source : sources) {
      warehouse
          .files()
          .copy(
              source, CopyNames.firstFree(staged.child(source.name()), warehouse.files()::exists));
    }
    files.addFiles(staged, target);
  }

  /** As {@link #copyIn}, but takes the files away from where they are. */
  public void moveIn(List<String> values, List<Location> sources, boolean overwrite)
      throws IOException {
    Location folder = folderOf(values);
    List<Location> near = new ArrayList<>();
    List<Location> copies = new ArrayList<>();
    for (Location written : sources) {
      Location source = asSeenFrom(folder, written);
      // A link that is moved may no longer lead to its file.
      if (files.isNear(source, folder)
          && warehouse.files().localPath(source).filter(Files::isSymbolicLink).isEmpty()) {
        near.add(source);
        files.add(plan -> plan.lift(source));
      } else {
        copies.add(files.stage(folder));
        warehouse.files().copy(source, copies.getLast().child(source.name()));
        files.remove(source, Disposal.PURGE);
      }
    }
    Location target = prepare(values, overwrite ? Way.OVERWRITE : Way.ADD_FILES);
    near.forEach(source -> files.add(plan -> plan.addLifted(source, target)));
    copies.forEach(copy -> files.addFiles(copy, target));
  }

  /** Empties the table if it has no partitions, and otherwise all those that the filter matches. */
  public void truncate(PartitionFilter filter, Disposal disposal) {
    protections.checkWritable();
    entries.outdateStatistics();
    Discard discard = discard(Cause.TRUNCATE, disposal);
    if (!table.isPartitioned()) {
      files.clear(location(), discard);
    }
    for (Partition partition : warehouse.catalog().partitions(table.name(), filter)) {
      protections.checkWritable(partition);
      discard.partitions().add(partition);
      leave(partition.values());
      entries.outdateStatistics(partition);
      files.clear(locationOf(partition), discard);
    }
  }

  /** Drops a partition, with its folder if the table owns its files. */
  public void dropPartition(Partition partition, Disposal disposal) {
    protections.checkMayDropPartition(partition);
    transaction.change(new DropPartition(table.name(), partition.values()));
    Discard discard = discard(Cause.DROP_PARTITION, disposal);
    discard.partitions().add(partition);
    files.add(plan -> plan.record(discard));
    if (table.ownsFiles()) {
      Location folder = ownFolder(partition);
      leave(partition.values());
      files.remove(folder, discard);
      files.add(plan -> plan.removeEmptyParents(folder, location()));
    }
  }

  /** Drops the table or view, with its own and its partitions' folders if it owns its files. */
  public void drop(Disposal disposal) {
    List<Partition> partitions = warehouse.catalog().partitions(table.name());
    protections.checkMayDropTable(partitions);
    transaction.change(new DropTable(table.name()));
    Discard discard = discard(Cause.DROP_TABLE, disposal);
    discard.partitions().addAll(partitions);
    files.add(plan -> plan.record(discard));
    table
        .indexes()
        .forEach(index -> files.remove(Location.parse(index.location()), Disposal.PURGE));
    if (table.ownsFiles()) {
      leave(List.of());
      files.remove(location(), discard);
      partitions.stream()
          .filter(partition -> !partition.isArchived())
          .map(TableChanges::locationOf)
          .filter(folder -> !location().contains(folder))
          .forEach(folder -> files.remove(folder, discard));
    }
  }

  /**
   * Sends the folder of a partition that stays to the trash, unless others need it.
   *
   * @return whether it goes
   */
  public boolean removeFolder(Partition partition) throws IOException {
    leave(partition.values());
    if (!files.mayTake(locationOf(partition))) {
      return false;
    }
    files.delete(locationOf(partition), Disposal.TRASH);
    return true;
  }

  /**
   * Moves the folder of a partition, or with no values the table's, unless others need it where it
   * is.
   *
   * @return whether it moves
   */
  public boolean moveFolder(List<String> values, Location target) {
    Location folder = folderOf(values);
    leave(values);
    try {
      if (!files.mayTake(folder)) {
        return false;
      }
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
    files.move(folder, target);
    files.add(plan -> plan.removeEmptyParents(folder, location()));
    return true;
  }

  void outdateStatistics() {
    entries.outdateStatistics();
  }

  /** The folder of a partition that exists, and otherwise the table's. */
  private Location folderOf(List<String> values) {
    return entries.find(values).map(TableChanges::locationOf).orElse(location());
  }

  /** A file under the name that it has in the folder, if it lies there under another. */
  private Location asSeenFrom(Location folder, Location file) throws IOException {
    boolean inside =
        Spellings.real(file.parent(), warehouse.files())
            .equals(Spellings.real(folder, warehouse.files()));
    return inside ? folder.child(file.name()) : file;
  }

  private void leave(List<String> values) {
    files.occupancy().leave(table.name(), values);
  }

  /** Readies a partition or the table for new files, and gives its folder. */
  private Location prepare(List<String> values, Way way) {
    protections.checkWritable();
    Optional<Partition> existing = entries.find(values);
    existing.ifPresent(protections::checkWritable);
    entries.outdateStatistics();
    Location folder =
        table.isPartitioned() ? locationOf(entries.register(values, existing, way)) : location();
    if (way == Way.OVERWRITE) {
      Discard discard = discard(Cause.OVERWRITE, Disposal.TRASH);
      existing.ifPresent(discard.partitions()::add);
      leave(values);
      files.clear(folder, discard);
    }
    files.createFolder(folder);
    return folder;
  }

  /** Whether the table is temporary, and no {@code LOCATION} has given it a user's own files. */
  private boolean isInScratch() {
    return table.temporary()
        && warehouse.scratch().holds(location())
        && warehouse.catalog().partitions(table.name()).stream()
            .map(TableChanges::locationOf)
            .allMatch(warehouse.scratch()::holds);
  }

  private Discard discard(Cause cause, Disposal asked) {
    Disposal disposal = purges ? Disposal.PURGE : asked;
    return discards.computeIfAbsent(
        List.of(cause, disposal), _ -> new Discard(disposal, cause, table));
  }

  /** The folder that holds the partition's files and no other's, which a shared archive is not. */
  private Location ownFolder(Partition partition) {
    String original = partition.properties().get(Partition.ORIGINAL_LOCATION);
    String level = partition.properties().get(Partition.ARCHIVING_LEVEL);
    if (original != null && Integer.toString(partition.values().size()).equals(level)) {
      return Location.parse(original);
    }
    protections.checkNotArchived(partition);
    return locationOf(partition);
  }

  private Location location() {
    return Location.parse(table.storage().location());
  }

  private static Location locationOf(Partition partition) {
    return Location.parse(partition.storage().location());
  }
}
