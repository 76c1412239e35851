package dev.skep.catalog.sqlite;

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
import dev.skep.catalog.CatalogChange.PutCommitPointer;
import dev.skep.catalog.CatalogChange.PutPartition;
import dev.skep.catalog.CatalogChange.RemoveCommitPointer;
import dev.skep.catalog.CommitPointer;
import dev.skep.catalog.Database;
import dev.skep.catalog.Partition;
import dev.skep.catalog.StoredFunction;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.catalog.json.CatalogDocuments;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes the changes of one SQLite transaction. */
final class ChangeWriter {
  private final SqliteCatalog catalog;
  private final SqliteFile file;
  private final Map<TableName, PartitionRows> partitionsByTable = new HashMap<>();

  ChangeWriter(SqliteCatalog catalog, SqliteFile file) {
    this.catalog = catalog;
    this.file = file;
  }

  void write(CatalogChange change) {
    switch (change) {
      case CreateDatabase(Database database) -> createDatabase(database);
      case AlterDatabase(Database database) -> alterDatabase(database);
      case DropDatabase(String name) -> dropDatabase(name.toLowerCase(Locale.ROOT));
      case CreateTable(Table table) -> createTable(table);
      case AlterTable(TableName name, Table table) -> alterTable(name, table);
      case DropTable(TableName name) -> dropTable(name);
      case AddPartition(TableName name, Partition partition) -> {
        if (!partitionsOf(name).put(partition)) {
          throw PARTITION_EXISTS.of(partitionName(name, partition.values()));
        }
      }
      case PutPartition(TableName name, Partition partition) -> partitionsOf(name).put(partition);
      case DropPartition(TableName name, List<String> values) -> {
        if (!partitionsOf(name).remove(values)) {
          throw PARTITION_NOT_FOUND.of(partitionName(name, values));
        }
      }
      case CreateFunction(StoredFunction function) -> createFunction(function);
      case DropFunction(String database, String name) ->
          dropFunction(database.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
      case PutCommitPointer(CommitPointer pointer) ->
          file.update(
              "REPLACE INTO commits VALUES (?, ?)",
              pointer.id(),
              CatalogDocuments.of(pointer).toString());
      case RemoveCommitPointer(String id) -> file.update("DELETE FROM commits WHERE id = ?", id);
    }
  }

  private void createDatabase(Database database) {
    String definition = CatalogDocuments.of(database).toString();
    if (file.update("INSERT OR IGNORE INTO databases VALUES (?, ?)", database.name(), definition)
        == 0) {
      throw DATABASE_EXISTS.of(database.name());
    }
  }

  private void alterDatabase(Database database) {
    String definition = CatalogDocuments.of(database).toString();
    if (file.update(
            "UPDATE databases SET definition = ? WHERE name = ?", definition, database.name())
        == 0) {
      throw DATABASE_NOT_FOUND.of(database.name());
    }
  }

  private void dropDatabase(String name) {
    if (!catalog.tableNames(name).isEmpty()) {
      throw DATABASE_NOT_EMPTY.of(name);
    }
    if (file.update("DELETE FROM databases WHERE name = ?", name) == 0) {
      throw DATABASE_NOT_FOUND.of(name);
    }
    file.update("DELETE FROM functions WHERE database = ?", name);
  }

  private void createFunction(StoredFunction function) {
    if (catalog.database(function.database()).isEmpty()) {
      throw DATABASE_NOT_FOUND.of(function.database());
    }
    String definition = CatalogDocuments.of(function).toString();
    if (file.update(
            "INSERT OR IGNORE INTO functions VALUES (?, ?, ?)",
            function.database(),
            function.name(),
            definition)
        == 0) {
      throw STORED_FUNCTION_EXISTS.of(function.database() + "." + function.name());
    }
  }

  private void dropFunction(String database, String name) {
    if (file.update("DELETE FROM functions WHERE database = ? AND name = ?", database, name) == 0) {
      throw STORED_FUNCTION_NOT_FOUND.of(database + "." + name);
    }
  }

  private void createTable(Table table) {
    checkFree(table.name());
    file.update(
        "INSERT INTO tables VALUES (NULL, ?, ?, ?, ?)",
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
    file.update(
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
    file.update("DELETE FROM tables WHERE id = ?", id);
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
    return partitionsByTable.computeIfAbsent(name, _ -> new PartitionRows(file, idOf(name)));
  }

  private long idOf(TableName name) {
    return catalog.tableId(name).orElseThrow(() -> TABLE_NOT_FOUND.of(name));
  }

  private String partitionName(TableName name, List<String> values) {
    return catalog.table(name).orElseThrow().partitionName(values);
  }
}
