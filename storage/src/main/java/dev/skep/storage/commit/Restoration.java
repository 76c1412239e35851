package dev.skep.storage.commit;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.format.Layout;
import dev.skep.storage.fs.Location;
import dev.skep.storage.trash.TrashEntry;
import dev.skep.storage.trash.TrashEntry.Cause;
import java.io.IOException;
import java.util.Comparator;
import java.util.Optional;

/** Brings a table's entry back from the trash. Whatever is in its way goes there in turn. */
public final class Restoration {
  private static final ErrorCode CANNOT_RESTORE =
      ErrorCode.semantic("CANNOT_RESTORE", "Cannot bring back %s: %s");

  private Restoration() {}

  /**
   * Declares the changes. The caller holds the table's lock, and deletes the entry's folders
   * afterwards.
   */
  public static void declare(TrashEntry entry, Warehouse warehouse, Transaction transaction)
      throws IOException {
    Table then = requireNonNull(entry.table());
    Optional<Table> now = warehouse.catalog().table(then.name());
    for (TrashEntry.Item item : entry.items()) {
      if (!warehouse.files().exists(item.kept())) {
        throw CANNOT_RESTORE.of(entry.id(), item.kept() + " is gone");
      }
    }
    transaction.files().spareTrash();
    Discard displaced = new Discard(Disposal.TRASH, Cause.OVERWRITE, now.orElse(null));
    if (entry.cause() == Cause.DROP_TABLE) {
      if (now.isPresent()) {
        throw CANNOT_RESTORE.of(then.name(), "a table of that name exists. Rename it first.");
      }
      transaction.change(new CatalogChange.CreateTable(then));
    } else {
      checkSameTable(then, now);
    }
    if (entry.cause() == Cause.DROP_TABLE || entry.cause() == Cause.DROP_PARTITION) {
      entry
          .partitions()
          .forEach(
              partition ->
                  transaction.change(new CatalogChange.AddPartition(then.name(), partition)));
      for (TrashEntry.Item item : entry.items()) {
        checkFree(item.original(), then, warehouse, transaction);
        transaction.files().remove(item.original(), displaced);
      }
    } else {
      transaction.table(now.orElseThrow()).outdateStatistics();
      if (!then.isPartitioned()) {
        transaction.files().clear(Location.parse(then.storage().location()), displaced);
      }
      for (Partition partition : entry.partitions()) {
        Optional<Partition> current =
            warehouse.catalog().partition(then.name(), partition.values());
        current.ifPresent(displaced.partitions()::add);
        transaction.table(now.orElseThrow()).checkWritable(partition.values());
        transaction.files().clear(Location.parse(partition.storage().location()), displaced);
        transaction.change(new CatalogChange.PutPartition(then.name(), partition));
      }
    }
    // A folder comes back before one that lay in it.
    entry.items().stream()
        .sorted(Comparator.comparing(TrashEntry.Item::original))
        .forEach(item -> transaction.files().move(item.kept(), item.original()));
    for (Location description : warehouse.trash().descriptionsOf(entry)) {
      transaction.files().delete(description, Disposal.PURGE);
    }
  }

  private static void checkFree(
      Location folder, Table table, Warehouse warehouse, Transaction transaction)
      throws IOException {
    Optional<String> objection = transaction.files().occupancy().objectionToTaking(folder);
    if (objection.isPresent() && warehouse.files().exists(folder)) {
      throw CANNOT_RESTORE.of(table.name(), folder + " is in use: " + objection.get());
    }
  }

  private static void checkSameTable(Table then, Optional<Table> now) {
    if (now.isEmpty()) {
      throw CANNOT_RESTORE.of(
          "rows of " + then.name(), "the table itself has to be brought back first");
    }
    if (!now.get().partitionColumns().equals(then.partitionColumns())
        || !now.get().storage().equals(then.storage())) {
      throw CANNOT_RESTORE.of(
          "rows of " + then.name(), "its storage or partition columns have changed since");
    }
    // A table that was altered reads its old files as it does all others. A namesake may not.
    if (!now.get().createdAt().equals(then.createdAt())
        && !Layout.fields(now.get().columns()).equals(Layout.fields(then.columns()))) {
      throw CANNOT_RESTORE.of(
          "rows of " + then.name(), "it has been created anew since, with other columns");
    }
  }
}
