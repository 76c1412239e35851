package dev.skep.catalog.jdbc;

import static dev.skep.catalog.CatalogErrors.DATABASE_EXISTS;
import static dev.skep.catalog.CatalogErrors.DATABASE_NOT_EMPTY;
import static dev.skep.catalog.CatalogErrors.DATABASE_NOT_FOUND;
import static dev.skep.catalog.CatalogErrors.PARTITION_EXISTS;
import static dev.skep.catalog.CatalogErrors.PARTITION_NOT_FOUND;
import static dev.skep.catalog.CatalogErrors.STORED_FUNCTION_EXISTS;
import static dev.skep.catalog.CatalogErrors.STORED_FUNCTION_NOT_FOUND;
import static dev.skep.catalog.CatalogErrors.TABLE_EXISTS;
import static dev.skep.catalog.CatalogErrors.TABLE_NOT_FOUND;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.AddPartition;
import dev.skep.catalog.CatalogChange.AlterDatabase;
import dev.skep.catalog.CatalogChange.AlterTable;
import dev.skep.catalog.CatalogChange.CreateDatabase;
import dev.skep.catalog.CatalogChange.CreateFunction;
import dev.skep.catalog.CatalogChange.CreateTable;
import dev.skep.catalog.CatalogChange.DropDatabase;
import dev.skep.catalog.CatalogChange.DropFunction;
import dev.skep.catalog.CatalogChange.DropPartition;
import dev.skep.catalog.CatalogChange.DropTable;
import dev.skep.catalog.CatalogChange.OfTable;
import dev.skep.catalog.CatalogChange.PutAccessRule;
import dev.skep.catalog.CatalogChange.PutCommitPointer;
import dev.skep.catalog.CatalogChange.PutPartition;
import dev.skep.catalog.CatalogChange.RemoveAccessRule;
import dev.skep.catalog.CatalogChange.RemoveCommitPointer;
import dev.skep.catalog.CommitPointer;
import dev.skep.catalog.Database;
import dev.skep.catalog.Partition;
import dev.skep.catalog.StoredFunction;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.catalog.access.AccessRule;
import dev.skep.catalog.json.CatalogDocuments;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Writes the changes of one transaction. */
final class ChangeWriter {
  private final JdbcCatalog catalog;
  private final SqlDatabase sql;
  private final Map<TableName, PartitionRows> partitionsByTable = new HashMap<>();

  ChangeWriter(JdbcCatalog catalog, SqlDatabase sql) {
    this.catalog = catalog;
    this.sql = sql;
  }

  void writeAll(List<CatalogChange> changes) {
    Claims.of(changes).forEach(sql::claimForTransaction);
    int start = 0;
    for (int end = 1; end <= changes.size(); end++) {
      if (end == changes.size() || !areBatched(changes.get(start), changes.get(end))) {
        write(changes.subList(start, end));
        start = end;
      }
    }
  }

  /** Thousands of like changes to a table's partitions must not cost a round trip each. */
  private static boolean areBatched(CatalogChange first, CatalogChange next) {
    return (first instanceof AddPartition
            || first instanceof PutPartition
            || first instanceof DropPartition)
        && first.getClass().equals(next.getClass())
        && ((OfTable) first).name().equals(((OfTable) next).name());
  }

  private void write(List<CatalogChange> batch) {
    switch (batch.getFirst()) {
      case CreateDatabase(Database database) -> createDatabase(database);
      case AlterDatabase(Database database) -> alterDatabase(database);
      case DropDatabase(String name) -> dropDatabase(name.toLowerCase(Locale.ROOT));
      case CreateTable(Table table) -> createTable(table);
      case AlterTable(TableName name, Table table) -> alterTable(name, table);
      case DropTable(TableName name) -> dropTable(name);
      case AddPartition add ->
          addPartitions(add.name(), each(batch, AddPartition.class, AddPartition::partition));
      case PutPartition put ->
          partitionsOf(put.name()).put(each(batch, PutPartition.class, PutPartition::partition));
      case DropPartition drop ->
          dropPartitions(drop.name(), each(batch, DropPartition.class, DropPartition::values));
      case CreateFunction(StoredFunction function) -> createFunction(function);
      case DropFunction(String database, String name) ->
          dropFunction(database.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
      case PutAccessRule(AccessRule rule) -> new AccessRows(sql).put(rule);
      case RemoveAccessRule(AccessRule rule) -> new AccessRows(sql).remove(rule);
      case PutCommitPointer(CommitPointer pointer) ->
          sql.update(
              "INSERT INTO commits VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET definition = excluded.definition",
              pointer.id(),
              CatalogDocuments.of(pointer).toString());
      case RemoveCommitPointer(String id) -> sql.update("DELETE FROM commits WHERE id = ?", id);
    }
  }

  private static <C, T> List<T> each(
      List<CatalogChange> batch, Class<C> kind, Function<C, T> part) {
    return batch.stream().map(kind::cast).map(part).toList();
  }

  private void addPartitions(TableName name, List<Partition> partitions) {
    Optional<List<String>> existing = partitionsOf(name).add(partitions);
    if (existing.isPresent()) {
      throw PARTITION_EXISTS.of(partitionName(name, existing.get()));
    }
  }

  private void dropPartitions(TableName name, List<List<String>> partitions) {
    Optional<List<String>> missing = partitionsOf(name).remove(partitions);
    if (missing.isPresent()) {
      throw PARTITION_NOT_FOUND.of(partitionName(name, missing.get()));
    }
  }

  private void createDatabase(Database database) {
    String definition = CatalogDocuments.of(database).toString();
    if (sql.update(
            "INSERT INTO databases VALUES (?, ?) ON CONFLICT DO NOTHING",
            database.name(),
            definition)
        == 0) {
      throw DATABASE_EXISTS.of(database.name());
    }
  }

  private void alterDatabase(Database database) {
    String definition = CatalogDocuments.of(database).toString();
    if (sql.update(
            "UPDATE databases SET definition = ? WHERE name = ?", definition, database.name())
        == 0) {
      throw DATABASE_NOT_FOUND.of(database.name());
    }
  }

  private void dropDatabase(String name) {
    if (!catalog.tableNames(name).isEmpty()) {
      throw DATABASE_NOT_EMPTY.of(name);
    }
    if (sql.update("DELETE FROM databases WHERE name = ?", name) == 0) {
      throw DATABASE_NOT_FOUND.of(name);
    }
    sql.update("DELETE FROM functions WHERE database = ?", name);
  }

  private void createFunction(StoredFunction function) {
    if (catalog.database(function.database()).isEmpty()) {
      throw DATABASE_NOT_FOUND.of(function.database());
    }
    String definition = CatalogDocuments.of(function).toString();
    if (sql.update(
            "INSERT INTO functions VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            function.database(),
            function.name(),
            definition)
        == 0) {
      throw STORED_FUNCTION_EXISTS.of(function.database() + "." + function.name());
    }
  }

  private void dropFunction(String database, String name) {
    if (sql.update("DELETE FROM functions WHERE database = ? AND name = ?", database, name) == 0) {
      throw STORED_FUNCTION_NOT_FOUND.of(database + "." + name);
    }
  }

  private void createTable(Table table) {
    checkFree(table.name());
    sql.update(
        "INSERT INTO tables (database, name, location, definition) VALUES (?, ?, ?, ?)",
        table.name().database(),
        table.name().name(),
        table.storage().location(),
        CatalogDocuments.of(table).toString());
  }

  private void alterTable(TableName name, Table table) {
    long id = idOf(name);
    if (!name.equals(table.name())) {
      checkFree(table.name());
      partitionsByTable.remove(name);
    }
    sql.update(
        "UPDATE tables SET database = ?, name = ?, location = ?, definition = ? WHERE id = ?",
        table.name().database(),
        table.name().name(),
        table.storage().location(),
        CatalogDocuments.of(table).toString(),
        id);
  }

  private void dropTable(TableName name) {
    partitionsOf(name).removeAll();
    long id = idOf(name);
    partitionsByTable.remove(name);
    sql.update("DELETE FROM tables WHERE id = ?", id);
  }

  private void checkFree(TableName name) {
    if (catalog.database(name.database()).isEmpty()) {
      throw DATABASE_NOT_FOUND.of(name.database());
    }
    if (catalog.tableId(name).isPresent()) {
      throw TABLE_EXISTS.of(name);
    }
  }

  private PartitionRows partitionsOf(TableName name) {
    return partitionsByTable.computeIfAbsent(name, _ -> new PartitionRows(sql, idOf(name)));
  }

  private long idOf(TableName name) {
    return catalog.tableId(name).orElseThrow(() -> TABLE_NOT_FOUND.of(name));
  }

  private String partitionName(TableName name, List<String> values) {
    return catalog.table(name).orElseThrow().partitionName(values);
  }
}
