package dev.skep.storage.commit;

import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Protection;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import java.util.List;

/** Refuses the changes that {@code NO_DROP}, {@code OFFLINE} or {@code ARCHIVE} rules out. */
record Protections(Table table) {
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

  void checkWritable() {
    if (Protection.of(table.properties()).offline()) {
      throw CatalogErrors.TABLE_OFFLINE.of(table.name());
    }
  }

  void checkWritable(Partition partition) {
    if (Protection.of(partition.properties()).offline()) {
      throw CatalogErrors.TABLE_OFFLINE.of(table.fullName(partition.values()));
    }
    checkNotArchived(partition);
  }

  void checkNotArchived(Partition partition) {
    if (partition.isArchived()) {
      throw PARTITION_ARCHIVED.of(table.fullName(partition.values()));
    }
  }

  void checkMayDropPartition(Partition partition) {
    Protection protection = Protection.of(partition.properties());
    if (protection.noDrop()
        || protection.offline()
        || Protection.of(table.properties()).noDropCascade()) {
      throw NO_DROP.of("Partition " + table.fullName(partition.values()));
    }
  }

  void checkMayDropTable(List<Partition> partitions) {
    Protection protection = Protection.of(table.properties());
    if (protection.noDrop() || protection.offline()) {
      throw NO_DROP.of("Table " + table.name());
    }
    for (Partition partition : partitions) {
      if (Protection.of(partition.properties()).noDrop()) {
        throw NO_DROP.of("Partition " + table.fullName(partition.values()));
      }
    }
  }
}
