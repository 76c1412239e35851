package dev.skep.catalog;

import dev.skep.catalog.access.AccessRule;
import java.util.List;
import java.util.Optional;

/**
 * The databases, tables and partitions of a warehouse. Each read sees the latest committed state.
 * Lists are sorted by name, and are empty for a database or table that does not exist.
 */
public interface Catalog extends AutoCloseable {
  List<String> databaseNames();

  Optional<Database> database(String name);

  /** The names of a database's tables and views. */
  List<String> tableNames(String database);

  Optional<Table> table(TableName name);

  /** A database's tables and views, to be listed. Their constraints may be left out. */
  default List<Table> tables(String database) {
    return tableNames(database).stream()
        .flatMap(name -> table(new TableName(database, name)).stream())
        .toList();
  }

  /** The other tables that have a foreign key to the given one. */
  default List<TableName> childrenOf(TableName parent) {
    return databaseNames().stream()
        .flatMap(database -> tables(database).stream())
        .filter(table -> table.constraints().stream().anyMatch(key -> key.pointsTo(parent)))
        .map(Table::name)
        .filter(name -> !name.equals(parent))
        .toList();
  }

  /** The folder for new databases, if the catalog has one that is not the settings' to choose. */
  default Optional<String> warehouseFolder() {
    return Optional.empty();
  }

  /** The matching partitions. The cost follows the number that match, not the number there are. */
  List<Partition> partitions(TableName table, PartitionFilter filter);

  default List<Partition> partitions(TableName table) {
    return partitions(table, PartitionFilter.ALL);
  }

  /** The partition with exactly these values, one for each partition column. */
  Optional<Partition> partition(TableName table, List<String> values);

  /** A database's permanent functions. */
  List<StoredFunction> functions(String database);

  /** The users, roles and grants whose keys start with the prefix, which ends with a slash. */
  List<AccessRule> accessRules(String keyPrefix);

  /** The tables and partitions whose folder is the given qualified location or lies below it. */
  List<Occupant> occupantsAtOrBelow(String location);

  /** The writes that are under way, or that a dead process left unfinished. */
  List<CommitPointer> commitPointers();

  /**
   * Makes all the changes, in order, or none. Statements do not call this: they declare their
   * changes to a transaction, which holds the locks and moves the files.
   */
  void apply(List<CatalogChange> changes, Durability durability);

  /** Whether changes must outlive a power cut by the time that {@link #apply} returns. */
  enum Durability {
    SYNCED,
    DEFERRED
  }

  @Override
  void close();
}
