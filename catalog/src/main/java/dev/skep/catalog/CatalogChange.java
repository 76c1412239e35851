package dev.skep.catalog;

import dev.skep.catalog.access.AccessRule;
import java.util.List;

/**
 * One change to the catalog. It touches no file. It fails if what it creates exists, or what it
 * alters or drops is missing, so {@code IF [NOT] EXISTS} is the caller's to check, under its lock.
 */
public sealed interface CatalogChange {
  /** A change to one table or its partitions. */
  sealed interface OfTable extends CatalogChange {
    /** The table's name before the change. */
    TableName name();
  }

  /** Adds a database. */
  record CreateDatabase(Database database) implements CatalogChange {}

  /** Replaces the database of the same name. */
  record AlterDatabase(Database database) implements CatalogChange {}

  /** Drops a database, with its functions. Its tables must have been dropped. */
  record DropDatabase(String name) implements CatalogChange {}

  /** Adds a table or view. A temporary table may hide a permanent one of the same name. */
  record CreateTable(Table table) implements OfTable {
    @Override
    public TableName name() {
      return table.name();
    }
  }

  /** Replaces a table, and renames it if the names differ. Its partitions stay as they are. */
  record AlterTable(TableName name, Table table) implements OfTable {
    public AlterTable(Table table) {
      this(table.name(), table);
    }
  }

  /** Drops a table or view with its partitions. */
  record DropTable(TableName name) implements OfTable {}

  /** Adds a partition that must be new. */
  record AddPartition(TableName name, Partition partition) implements OfTable {}

  /** Adds a partition, or replaces the one with the same values. */
  record PutPartition(TableName name, Partition partition) implements OfTable {}

  /** Drops a partition. */
  record DropPartition(TableName name, List<String> values) implements OfTable {
    public DropPartition {
      values = List.copyOf(values);
    }
  }

  /** Adds a permanent function. */
  record CreateFunction(StoredFunction function) implements CatalogChange {}

  /** Drops a permanent function. */
  record DropFunction(String database, String name) implements CatalogChange {}

  /** Adds a user, role or grant, or replaces the one with the same key. */
  record PutAccessRule(AccessRule rule) implements CatalogChange {}

  /** Removes the user, role or grant with this one's key, if it is there. */
  record RemoveAccessRule(AccessRule rule) implements CatalogChange {}

  /** Adds or replaces a pointer. Only the commit protocol does this. */
  record PutCommitPointer(CommitPointer pointer) implements CatalogChange {}

  /** Removes a pointer, if it is there. Only the commit protocol does this. */
  record RemoveCommitPointer(String id) implements CatalogChange {}
}
