package dev.skep.session.access;

import static dev.skep.catalog.access.Privilege.SELECT;

import com.google.common.collect.Maps;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.Catalog.Durability;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CommitPointer;
import dev.skep.catalog.Database;
import dev.skep.catalog.Occupant;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StoredFunction;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.catalog.View;
import dev.skep.catalog.access.AccessRule;
import dev.skep.session.schema.PropertyMaps;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A catalog as far as one user may know it, for reading only. What the user holds nothing on is not
 * there. Of what they may not read in full, there is only an outline: no storage, properties or
 * query, since statistics and schemas among those tell of the rest.
 */
public final class VisibleCatalog implements Catalog {
  private final Catalog catalog;
  private final Privileges privileges;

  public VisibleCatalog(Identity identity, Catalog catalog) {
    this(new Privileges(identity, catalog), catalog);
  }

  public VisibleCatalog(Privileges privileges, Catalog catalog) {
    this.catalog = catalog;
    this.privileges = privileges;
  }

  @Override
  public List<String> databaseNames() {
    return catalog.databaseNames().stream().filter(privileges::seesDatabase).toList();
  }

  @Override
  public Optional<Database> database(String name) {
    return catalog.database(name).filter(database -> privileges.seesDatabase(database.name()));
  }

  @Override
  public List<String> tableNames(String database) {
    return privileges.holdsOnDatabase(SELECT, database.toLowerCase(Locale.ROOT))
        ? catalog.tableNames(database)
        : tables(database).stream().map(table -> table.name().name()).toList();
  }

  @Override
  public Optional<Table> table(TableName name) {
    return catalog.table(name).filter(privileges::sees).map(this::shown);
  }

  @Override
  public List<Table> tables(String database) {
    return catalog.tables(database).stream().filter(privileges::sees).map(this::shown).toList();
  }

  @Override
  public List<Partition> partitions(TableName name, PartitionFilter filter) {
    return catalog.table(name).filter(privileges::sees).stream()
        .flatMap(table -> shown(table, catalog.partitions(name, filter).stream()))
        .toList();
  }

  @Override
  public Optional<Partition> partition(TableName name, List<String> values) {
    return catalog
        .table(name)
        .flatMap(table -> shown(table, catalog.partition(name, values).stream()).findFirst());
  }

  @Override
  public List<StoredFunction> functions(String database) {
    List<StoredFunction> functions = catalog.functions(database);
    return functions.isEmpty() || database(database).isPresent() ? functions : List.of();
  }

  private Table shown(Table table) {
    if (privileges.holds(SELECT, table)) {
      return table;
    }
    Table outline =
        Table.of(table.name(), shown(table.columns(), table), table.owner(), table.createdAt())
            .withPartitionColumns(table.partitionColumns())
            .withProperties(Maps.filterKeys(table.properties(), PropertyMaps.COMMENT::equals));
    return table.isView()
        ? outline.withView(new View("", "", table.name().database()))
        : outline.withKind(table.kind());
  }

  private Stream<Partition> shown(Table table, Stream<Partition> partitions) {
    if (privileges.readsWhole(table)) {
      return partitions;
    }
    List<TableColumn> columns = shown(table.columns(), table);
    return partitions
        .filter(partition -> privileges.sees(table, partition.values()))
        .map(
            partition ->
                privileges.holds(SELECT, table, partition.values())
                    ? partition
                    : new Partition(
                        partition.values(),
                        columns,
                        Storage.NONE,
                        Map.of(),
                        partition.createdAt()));
  }

  private List<TableColumn> shown(List<TableColumn> columns, Table table) {
    if (privileges.seesAllColumns(table)) {
      return columns;
    }
    ReadableColumns readable = privileges.readableSomewhere(table);
    return columns.stream().filter(column -> readable.contains(column.name())).toList();
  }

  @Override
  public Optional<String> warehouseFolder() {
    return catalog.warehouseFolder();
  }

  @Override
  public List<Occupant> occupantsAtOrBelow(String location) {
    throw notForUsers();
  }

  @Override
  public List<CommitPointer> commitPointers() {
    throw notForUsers();
  }

  @Override
  public List<AccessRule> accessRules(String keyPrefix) {
    throw notForUsers();
  }

  @Override
  public void apply(List<CatalogChange> changes, Durability durability) {
    throw notForUsers();
  }

  private static UnsupportedOperationException notForUsers() {
    return new UnsupportedOperationException("this catalog only lists what a user may see");
  }

  /** The catalog below is the session's to close. */
  @Override
  public void close() {}
}
