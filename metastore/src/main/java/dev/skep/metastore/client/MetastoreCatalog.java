package dev.skep.metastore.client;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.PutAccessRule;
import dev.skep.catalog.CatalogChange.RemoveAccessRule;
import dev.skep.catalog.CommitPointer;
import dev.skep.catalog.Database;
import dev.skep.catalog.Occupant;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.StoredFunction;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.catalog.access.AccessRule;
import dev.skep.metastore.mapping.DatabaseStructs;
import dev.skep.metastore.mapping.FunctionStructs;
import dev.skep.metastore.mapping.Locations;
import dev.skep.metastore.mapping.PartitionStructs;
import dev.skep.metastore.mapping.TableStructs;
import dev.skep.storage.backend.Backends;
import dev.skep.storage.backend.Site;
import dev.skep.storage.fs.Location;
import dev.skep.storage.lock.LockStore;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The catalog of an existing Hive metastore, of any version from 2.3 to 4. Users, roles and grants
 * have no place there, and stay in the site's own catalog.
 */
final class MetastoreCatalog implements Catalog {
  private final Connection connection;
  private final String ownDatabase;
  private final Locations locations;
  private final Shelves shelves;
  private final Commits commits;
  private final Occupants occupants;
  private final Catalog rules;
  private final Supplier<Optional<String>> warehouseFolder =
      Suppliers.memoize(() -> database(Database.DEFAULT).map(Database::location));

  MetastoreCatalog(Connection connection, LockStore locks, String ownDatabase, Site site) {
    this.connection = connection;
    this.ownDatabase = ownDatabase;
    locations = Locations.ofSharedCatalog(site);
    shelves = Shelves.of(connection);
    commits =
        new Commits(
            new Ledger(connection, shelves, locations, ownDatabase, site.user()),
            new StepPlanner(shelves, locations, site.user()),
            locks);
    occupants = new Occupants(shelves, locations);
    rules = Backends.local(site).catalog();
  }

  @Override
  public List<String> databaseNames() {
    return shelves.databases().names().stream().filter(this::isVisible).sorted().toList();
  }

  @Override
  public Optional<Database> database(String name) {
    return isVisible(name)
        ? shelves.databases().find(name).map(new DatabaseStructs(locations)::record)
        : Optional.empty();
  }

  @Override
  public Optional<String> warehouseFolder() {
    return warehouseFolder.get();
  }

  @Override
  public List<String> tableNames(String database) {
    return isVisible(database)
        ? shelves.tables().names(database).stream().sorted().toList()
        : List.of();
  }

  @Override
  public synchronized Optional<Table> table(TableName name) {
    if (!isVisible(name.database())) {
      return Optional.empty();
    }
    commits.checkSettled(name);
    occupants.noteUse(name.database());
    return shelves
        .tables()
        .find(name)
        // A statement that misses a half-renamed table would never get as far as to recover it.
        .or(() -> commits.settleAbandoned() ? shelves.tables().find(name) : Optional.empty())
        .map(
            stored ->
                new TableStructs(locations)
                    .record(stored.struct())
                    .withConstraints(stored.constraints()));
  }

  @Override
  public List<Table> tables(String database) {
    return isVisible(database)
        ? shelves.tables().structs(database).stream()
            .map(new TableStructs(locations)::record)
            .sorted(Comparator.comparing(table -> table.name().name()))
            .toList()
        : List.of();
  }

  @Override
  public List<TableName> childrenOf(TableName parent) {
    return shelves.tables().childrenOf(parent);
  }

  @Override
  public List<Partition> partitions(TableName table, PartitionFilter filter) {
    int columns =
        shelves.tables().struct(table).map(struct -> struct.getPartitionKeysSize()).orElse(0);
    List<String> names =
        columns == 0 ? List.of() : shelves.partitions().names(table, columns, filter);
    return Lists.partition(names, PartitionShelf.BATCH).stream()
        .map(batch -> shelves.partitions().named(table, batch))
        .flatMap(batch -> new PartitionStructs(locations).records(batch).stream())
        .toList();
  }

  @Override
  public Optional<Partition> partition(TableName table, List<String> values) {
    return shelves.partitions().find(table, values).map(new PartitionStructs(locations)::record);
  }

  @Override
  public List<StoredFunction> functions(String database) {
    return shelves.functions().all(database).stream()
        .map(new FunctionStructs(locations)::record)
        .toList();
  }

  @Override
  public List<AccessRule> accessRules(String keyPrefix) {
    return rules.accessRules(keyPrefix);
  }

  @Override
  public synchronized List<Occupant> occupantsAtOrBelow(String location) {
    return occupants.atOrBelow(Location.parse(location));
  }

  @Override
  public synchronized List<CommitPointer> commitPointers() {
    // Each statement asks as soon as it has its locks, and must not go by what it read before.
    occupants.forget();
    return commits.pointers();
  }

  @Override
  public synchronized void apply(List<CatalogChange> changes, Durability durability) {
    Map<Boolean, List<CatalogChange>> byIsRule =
        changes.stream()
            .collect(
                groupingBy(it -> it instanceof PutAccessRule || it instanceof RemoveAccessRule));
    commits.apply(byIsRule.getOrDefault(false, List.of()));
    if (byIsRule.containsKey(true)) {
      rules.apply(requireNonNull(byIsRule.get(true)), durability);
    }
  }

  @Override
  public void close() {
    try (rules) {
      connection.close();
    }
  }

  private boolean isVisible(String database) {
    return !database.equalsIgnoreCase(ownDatabase);
  }
}
