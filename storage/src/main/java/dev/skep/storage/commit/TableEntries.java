package dev.skep.storage.commit;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.AddPartition;
import dev.skep.catalog.CatalogChange.CreateTable;
import dev.skep.catalog.CatalogChange.PutPartition;
import dev.skep.catalog.Occupant;
import dev.skep.catalog.Partition;
import dev.skep.catalog.StoredStatistics;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.Location;
import dev.skep.storage.write.WriteSpec;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One table's entries in the catalog, as a transaction's writes leave them: which partitions there
 * are, in which format, and with no statistics that the new files would belie.
 */
final class TableEntries {
  private static final ErrorCode PARTITION_FORMAT_DIFFERS =
      ErrorCode.semantic(
          "PARTITION_FORMAT_DIFFERS",
          "Cannot add to %s: its files have another format or other SerDe properties than the table now has. Overwrite the partition, or ALTER it to match.");
  private static final ErrorCode PARTITION_FOLDER_TAKEN =
      ErrorCode.semantic(
          "PARTITION_FOLDER_TAKEN",
          "Cannot create %s: its folder holds the files of %s. ADD PARTITION with a LOCATION first.");

  /** How files come into a partition, which decides what becomes of its format. */
  enum Way {
    OVERWRITE,
    APPEND,
    ADD_FILES
  }

  private final Warehouse warehouse;
  private final Transaction transaction;
  private final Table table;
  private final Map<List<String>, Partition> written = new HashMap<>();
  private boolean isNew;
  private boolean hasOutdatedStatistics;

  TableEntries(Warehouse warehouse, Transaction transaction, Table table) {
    this.warehouse = warehouse;
    this.transaction = transaction;
    this.table = table;
  }

  void create() {
    isNew = true;
    transaction.change(new CreateTable(table));
  }

  void add(Partition partition) {
    transaction.change(new AddPartition(table.name(), partition));
    written.put(partition.values(), partition);
  }

  Optional<Partition> find(List<String> values) {
    Optional<Partition> known = Optional.ofNullable(written.get(values));
    return known.isPresent() || isNew || values.isEmpty()
        ? known
        : warehouse.catalog().partition(table.name(), values);
  }

  /** Creates or updates the partition that files are coming into, given what {@link #find} gave. */
  Partition register(List<String> values, Optional<Partition> existing, Way way) {
    Partition partition =
        existing
            .map(old -> StoredStatistics.removedFrom(changed(old, way)))
            .orElseGet(() -> newPartition(values));
    if (!existing.equals(Optional.of(partition))) {
      transaction.change(new PutPartition(table.name(), partition));
    }
    written.put(values, partition);
    return partition;
  }

  /** Removes the table's own figures, which other programs may have added since it was read. */
  void outdateStatistics() {
    if (isNew || hasOutdatedStatistics) {
      return;
    }
    hasOutdatedStatistics = true;
    Table stored = warehouse.catalog().table(table.name()).orElse(table);
    Table rest = StoredStatistics.removedFrom(stored);
    if (!rest.equals(stored)) {
      transaction.change(new CatalogChange.AlterTable(rest));
    }
  }

  void outdateStatistics(Partition partition) {
    Partition rest = StoredStatistics.removedFrom(partition);
    if (!rest.equals(partition)) {
      transaction.change(new PutPartition(table.name(), rest));
    }
  }

  /**
   * An external table's partition keeps its folder when renamed, so the old name's may be taken.
   */
  private Partition newPartition(List<String> values) {
    Partition partition = Partition.of(table, values, warehouse.now());
    Location folder = Location.parse(partition.storage().location());
    if (!transaction.files().holdsData(folder)) {
      return partition;
    }
    try {
      for (Occupant other : transaction.files().occupancy().at(folder)) {
        if (other.table().equals(table.name()) && !other.partition().equals(values)) {
          throw PARTITION_FOLDER_TAKEN.of(table.fullName(values), other);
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
        if (differs
            && checksOutput()
            && transaction.files().holdsData(Location.parse(old.storage().location()))) {
          throw PARTITION_FORMAT_DIFFERS.of(table.fullName(old.values()));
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
}
