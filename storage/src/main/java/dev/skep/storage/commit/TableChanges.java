package dev.skep.storage.commit;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.AddPartition;
import dev.skep.catalog.CatalogChange.CreateTable;
import dev.skep.catalog.CatalogChange.DropPartition;
import dev.skep.catalog.CatalogChange.DropTable;
import dev.skep.catalog.CatalogChange.PutPartition;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Occupant;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.Protection;
import dev.skep.catalog.StoredStatistics;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.Location;
import dev.skep.storage.trash.TrashEntry.Cause;
import dev.skep.storage.write.WriteSpec;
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
  private static final ErrorCode NO_DROP =
      ErrorCode.semantic(
          "NO_DROP",
          30011,
          "%s is protected from being dropped. DISABLE NO_DROP or OFFLINE first.");
  private static final ErrorCode PARTITION_ARCHIVED =
      ErrorCode.semantic(
          "PARTITION_ARCHIVED",
          10107,
          "Cannot change an archived partition: %s. UNARCHIVE it first.");
  private static final ErrorCode IMMUTABLE_TABLE =
      ErrorCode.semantic(
          "IMMUTABLE_TABLE",
          10256,
          "Inserting into a non-empty immutable table is not allowed: %s");
  private static final ErrorCode PARTITION_FORMAT_DIFFERS =
      ErrorCode.semantic(
          "PARTITION_FORMAT_DIFFERS",
          "Cannot add to %s: its files have another format or other SerDe properties than the table now has. Overwrite the partition, or ALTER it to match.");

  private static final ErrorCode PARTITION_FOLDER_TAKEN =
      ErrorCode.semantic(
          "PARTITION_FOLDER_TAKEN",
          "Cannot create %s: its folder holds the files of %s. ADD PARTITION with a LOCATION first.");

  /** How files come into a partition, which decides what becomes of its format. */
  private enum Way {
    OVERWRITE,
    APPEND,
    ADD_FILES
  }

  private final Warehouse warehouse;
  private final Transaction transaction;
  private final FileChanges files;
  private final Table table;
  private final Map<List<String>, Partition> written = new HashMap<>();
  private final Map<List<Enum<?>>, Discard> discards = new HashMap<>();
  private final boolean purges;
  private boolean isNew;
  private boolean hasOutdatedStatistics;

  TableChanges(Warehouse warehouse, Transaction transaction, Table table) {
    table.checkSupported();
    this.warehouse = warehouse;
    this.transaction = transaction;
    this.table = table;
    files = transaction.files();
    purges = isInScratch() || table.isSet("auto.purge") || table.isSet("skip.trash");
  }

  /** Creates the table or view, and a table's folder unless that exists. */
  public void create() {
    isNew = true;
    transaction.change(new CreateTable(table));
    if (!table.isView()) {
      files.createFolder(location());
    }
  }

  /** Adds a partition that must be new, and its folder unless that exists. */
  public void addPartition(Partition partition) {
    transaction.change(new AddPartition(table.name(), partition));
    written.put(partition.values(), partition);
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
    if (Protection.of(table.properties()).offline()) {
      throw CatalogErrors.TABLE_OFFLINE.of(table.name());
    }
    find(values)
        .ifPresent(
            partition -> {
              if (Protection.of(partition.properties()).offline()) {
                throw CatalogErrors.TABLE_OFFLINE.of(describe(values));
              }
              checkNotArchived(partition);
            });
  }

  /** Fails if {@code INSERT INTO} may not add to it: it is {@code immutable} and has files. */
  public void checkMutable(List<String> values) {
    if (table.isSet("immutable")
        && hasFiles(
            find(values)
                .map(TableChanges::locationOf)
                .orElse(location().child(table.partitionName(values))))) {
      throw IMMUTABLE_TABLE.of(describe(values));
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
    Location folder = find(values).map(TableChanges::locationOf).orElse(location());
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
    checkWritable(List.of());
    outdateStatistics();
    Discard discard = discard(Cause.TRUNCATE, disposal);
    if (!table.isPartitioned()) {
      files.clear(location(), discard);
    }
    for (Partition partition : warehouse.catalog().partitions(table.name(), filter)) {
      checkWritable(partition.values());
      discard.partitions().add(partition);
      leave(partition.values());
      if (!withoutStatistics(partition).equals(partition)) {
        transaction.change(new PutPartition(table.name(), withoutStatistics(partition)));
      }
      files.clear(locationOf(partition), discard);
    }
  }

  /** Drops a partition, with its folder if the table owns its files. */
  public void dropPartition(Partition partition, Disposal disposal) {
    Protection protection = Protection.of(partition.properties());
    if (protection.noDrop()
        || protection.offline()
        || Protection.of(table.properties()).noDropCascade()) {
      throw NO_DROP.of("Partition " + describe(partition.values()));
    }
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
    Protection protection = Protection.of(table.properties());
    if (protection.noDrop() || protection.offline()) {
      throw NO_DROP.of("Table " + table.name());
    }
    for (Partition partition : partitions) {
      if (Protection.of(partition.properties()).noDrop()) {
        throw NO_DROP.of("Partition " + describe(partition.values()));
      }
    }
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
    Location folder = find(values).map(TableChanges::locationOf).orElse(location());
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

  /** Removes the table's own figures, which other programs may have added since it was read. */
  void outdateStatistics() {
    if (isNew || hasOutdatedStatistics) {
      return;
    }
    hasOutdatedStatistics = true;
    Table stored = warehouse.catalog().table(table.name()).orElse(table);
    Map<String, String> rest = StoredStatistics.removedFrom(stored.properties());
    if (!rest.equals(stored.properties())) {
      transaction.change(new CatalogChange.AlterTable(stored.withProperties(rest)));
    }
  }

  private static Partition withoutStatistics(Partition partition) {
    return partition.withProperties(StoredStatistics.removedFrom(partition.properties()));
  }

  /** A file under the name that it has in the folder, if it lies there under another. */
  private Location asSeenFrom(Location folder, Location file) throws IOException {
    boolean inside = warehouse.realLocation(file.parent()).equals(warehouse.realLocation(folder));
    return inside ? folder.child(file.name()) : file;
  }

  private void leave(List<String> values) {
    files.occupancy().leave(table.name(), values);
  }

  /** Readies a partition or the table for new files, and gives its folder. */
  private Location prepare(List<String> values, Way way) {
    checkWritable(values);
    outdateStatistics();
    Optional<Partition> existing = find(values);
    Location folder =
        table.isPartitioned() ? locationOf(register(values, existing, way)) : location();
    if (way == Way.OVERWRITE) {
      Discard discard = discard(Cause.OVERWRITE, Disposal.TRASH);
      existing.ifPresent(discard.partitions()::add);
      leave(values);
      files.clear(folder, discard);
    }
    files.createFolder(folder);
    return folder;
  }

  private Partition register(List<String> values, Optional<Partition> existing, Way way) {
    Partition partition =
        existing
            .map(old -> withoutStatistics(changed(old, way)))
            .orElseGet(() -> newPartition(values));
    if (!existing.equals(Optional.of(partition))) {
      transaction.change(new PutPartition(table.name(), partition));
    }
    written.put(values, partition);
    return partition;
  }

  /**
   * An external table's partition keeps its folder when renamed, so the old name's may be taken.
   */
  private Partition newPartition(List<String> values) {
    Partition partition = Partition.of(table, values, warehouse.now());
    Location folder = locationOf(partition);
    if (!hasFiles(folder)) {
      return partition;
    }
    try {
      for (Occupant other : files.occupancy().at(folder)) {
        if (other.table().equals(table.name()) && !other.partition().equals(values)) {
          throw PARTITION_FOLDER_TAKEN.of(describe(values), other);
        }
      }
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
    return partition;
  }

  private Partition changed(Partition old, Way way) {
    Partition likeTable = old.withStorage(table.storage().withLocation(old.storage().location()));
    return switch (way) {
      case ADD_FILES -> old;
      // Hive keeps the old columns, so that a column added since reads as NULL.
      case OVERWRITE -> checksOutput() ? likeTable.withColumns(table.columns()) : likeTable;
      case APPEND -> {
        // Hive gives the partition the table's format here, and then misreads its older files.
        boolean differs =
            !old.storage().format().equals(table.storage().format())
                || !old.storage().serdeProperties().equals(table.storage().serdeProperties());
        if (differs && checksOutput() && hasFiles(locationOf(old))) {
          throw PARTITION_FORMAT_DIFFERS.of(describe(old.values()));
        }
        yield likeTable;
      }
    };
  }

  private boolean checksOutput() {
    String own = table.properties().get(WriteSpec.OUTPUT_CHECK.key());
    return own == null
        ? warehouse.settings().get(WriteSpec.OUTPUT_CHECK)
        : Boolean.parseBoolean(own.strip());
  }

  private Optional<Partition> find(List<String> values) {
    Optional<Partition> known = Optional.ofNullable(written.get(values));
    return known.isPresent() || isNew || values.isEmpty()
        ? known
        : warehouse.catalog().partition(table.name(), values);
  }

  /** Whether the table is temporary, and no {@code LOCATION} has given it a user's own files. */
  private boolean isInScratch() {
    return table.temporary()
        && warehouse.isScratch(location())
        && warehouse.catalog().partitions(table.name()).stream()
            .map(TableChanges::locationOf)
            .allMatch(warehouse::isScratch);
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
    checkNotArchived(partition);
    return locationOf(partition);
  }

  private void checkNotArchived(Partition partition) {
    if (partition.isArchived()) {
      throw PARTITION_ARCHIVED.of(describe(partition.values()));
    }
  }

  private boolean hasFiles(Location folder) {
    try {
      return !warehouse.files().dataFiles(folder).isEmpty();
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  private String describe(List<String> values) {
    return table.name() + (values.isEmpty() ? "" : "/" + table.partitionName(values));
  }

  private Location location() {
    return Location.parse(table.storage().location());
  }

  private static Location locationOf(Partition partition) {
    return Location.parse(partition.storage().location());
  }
}
