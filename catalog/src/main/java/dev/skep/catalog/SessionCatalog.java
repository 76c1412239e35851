package dev.skep.catalog;

import static dev.skep.catalog.CatalogErrors.DATABASE_NOT_FOUND;
import static dev.skep.catalog.CatalogErrors.PARTITION_EXISTS;
import static dev.skep.catalog.CatalogErrors.PARTITION_NOT_FOUND;
import static dev.skep.catalog.CatalogErrors.TABLE_EXISTS;
import static java.util.Objects.requireNonNull;

import dev.skep.catalog.Catalog.Durability;
import dev.skep.catalog.CatalogChange.AddPartition;
import dev.skep.catalog.CatalogChange.AlterTable;
import dev.skep.catalog.CatalogChange.CreateTable;
import dev.skep.catalog.CatalogChange.DropDatabase;
import dev.skep.catalog.CatalogChange.DropPartition;
import dev.skep.catalog.CatalogChange.DropTable;
import dev.skep.catalog.CatalogChange.OfTable;
import dev.skep.catalog.CatalogChange.PutPartition;
import dev.skep.catalog.access.AccessRule;
import dev.skep.catalog.access.GrantUpkeep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A shared catalog as one session sees it: with the session's temporary tables, which live in
 * memory and hide permanent tables of the same name.
 */
public final class SessionCatalog implements Catalog {
  private record Temporary(Table table, SortedMap<String, Partition> partitions) {
    Temporary copy() {
      return new Temporary(table, new TreeMap<>(partitions));
    }

    Stream<Occupant> occupants() {
      return Stream.concat(
          Stream.of(new Occupant(table.name(), List.of(), table.storage().location())),
          partitions.values().stream()
              .map(each -> new Occupant(table.name(), each.values(), each.storage().location())));
    }
  }

  private final Catalog shared;
  private volatile Map<TableName, Temporary> temporaries = Map.of();

  public SessionCatalog(Catalog shared) {
    this.shared = shared;
  }

  public boolean hasTemporaries() {
    return !temporaries.isEmpty();
  }

  /** Whether the name means one of this session's temporary tables. */
  public boolean isTemporary(TableName name) {
    return temporaries.containsKey(name);
  }

  @Override
  public List<String> databaseNames() {
    return shared.databaseNames();
  }

  @Override
  public Optional<Database> database(String name) {
    return shared.database(name);
  }

  @Override
  public List<String> tableNames(String database) {
    Stream<String> temporary =
        temporaries.keySet().stream()
            .filter(name -> name.database().equalsIgnoreCase(database))
            .map(TableName::name);
    return Stream.concat(shared.tableNames(database).stream(), temporary)
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  public Optional<Table> table(TableName name) {
    Temporary temporary = temporaries.get(name);
    return temporary == null ? shared.table(name) : Optional.of(temporary.table());
  }

  @Override
  public List<Table> tables(String database) {
    Map<TableName, Temporary> own = temporaries;
    return Stream.concat(
            shared.tables(database).stream().filter(table -> !own.containsKey(table.name())),
            own.values().stream()
                .map(Temporary::table)
                .filter(table -> table.name().database().equalsIgnoreCase(database)))
        .sorted(Comparator.comparing(table -> table.name().name()))
        .toList();
  }

  @Override
  public List<TableName> childrenOf(TableName parent) {
    Map<TableName, Temporary> own = temporaries;
    return Stream.concat(
            shared.childrenOf(parent).stream().filter(name -> !own.containsKey(name)),
            own.values().stream()
                .map(Temporary::table)
                .filter(table -> table.constraints().stream().anyMatch(key -> key.pointsTo(parent)))
                .map(Table::name))
        .toList();
  }

  @Override
  public Optional<String> warehouseFolder() {
    return shared.warehouseFolder();
  }

  @Override
  public List<Partition> partitions(TableName table, PartitionFilter filter) {
    Temporary temporary = temporaries.get(table);
    return temporary == null
        ? shared.partitions(table, filter)
        : temporary.partitions().values().stream().filter(p -> filter.matches(p.values())).toList();
  }

  @Override
  public Optional<Partition> partition(TableName table, List<String> values) {
    Temporary temporary = temporaries.get(table);
    return temporary == null
        ? shared.partition(table, values)
        : Optional.ofNullable(temporary.partitions().get(PartitionNames.keyOf(values)));
  }

  @Override
  public List<Occupant> occupantsAtOrBelow(String location) {
    String prefix = location.endsWith("/") ? location : location + "/";
    Stream<Occupant> temporary =
        temporaries.values().stream()
            .flatMap(Temporary::occupants)
            .filter(occupant -> (occupant.location() + "/").startsWith(prefix));
    return Stream.concat(shared.occupantsAtOrBelow(location).stream(), temporary).toList();
  }

  @Override
  public List<StoredFunction> functions(String database) {
    return shared.functions(database);
  }

  @Override
  public List<AccessRule> accessRules(String keyPrefix) {
    return shared.accessRules(keyPrefix);
  }

  @Override
  public List<CommitPointer> commitPointers() {
    return shared.commitPointers();
  }

  @Override
  public synchronized void apply(List<CatalogChange> changes, Durability durability) {
    Map<TableName, Temporary> draft = new HashMap<>(temporaries);
    List<CatalogChange> permanent = new ArrayList<>();
    Set<TableName> knownPermanent = new HashSet<>();
    for (CatalogChange change : changes) {
      if (change instanceof CreateTable(Table table) && !table.temporary()) {
        knownPermanent.add(table.name());
      }
      // A permanent table may be renamed to a name that a temporary one hides.
      if (change instanceof AlterTable(TableName _, Table table) && !table.temporary()) {
        knownPermanent.add(table.name());
      }
      if (change instanceof OfTable ofTable
          && !knownPermanent.contains(ofTable.name())
          && concernsTemporary(ofTable, draft)) {
        applyTo(draft, ofTable);
      } else {
        permanent.add(change);
      }
      if (change instanceof DropDatabase(String database)) {
        draft.keySet().removeIf(name -> name.database().equalsIgnoreCase(database));
      }
    }
    if (!permanent.isEmpty()) {
      shared.apply(GrantUpkeep.withConsequences(permanent, shared), durability);
    }
    temporaries = draft;
  }

  private static boolean concernsTemporary(OfTable change, Map<TableName, Temporary> draft) {
    return change instanceof CreateTable(Table table)
        ? table.temporary()
        : draft.containsKey(change.name());
  }

  private void applyTo(Map<TableName, Temporary> draft, OfTable change) {
    switch (change) {
      case CreateTable(Table table) ->
          add(draft, new Temporary(table, new TreeMap<>(PartitionFilter::compareText)));
      case AlterTable(TableName name, Table table) -> {
        Temporary before = editable(draft, name);
        draft.remove(name);
        add(draft, new Temporary(table, before.partitions()));
      }
      case DropTable(TableName name) -> draft.remove(name);
      case AddPartition(TableName name, Partition partition) -> {
        Temporary temporary = editable(draft, name);
        if (temporary.partitions().put(PartitionNames.keyOf(partition.values()), partition)
            != null) {
          throw PARTITION_EXISTS.of(temporary.table().partitionName(partition.values()));
        }
      }
      case PutPartition(TableName name, Partition partition) ->
          editable(draft, name)
              .partitions()
              .put(PartitionNames.keyOf(partition.values()), partition);
      case DropPartition(TableName name, List<String> values) -> {
        Temporary temporary = editable(draft, name);
        if (temporary.partitions().remove(PartitionNames.keyOf(values)) == null) {
          throw PARTITION_NOT_FOUND.of(temporary.table().partitionName(values));
        }
      }
    }
  }

  private void add(Map<TableName, Temporary> draft, Temporary temporary) {
    TableName name = temporary.table().name();
    if (shared.database(name.database()).isEmpty()) {
      throw DATABASE_NOT_FOUND.of(name.database());
    }
    if (draft.putIfAbsent(name, temporary) != null) {
      throw TABLE_EXISTS.of(name);
    }
  }

  /**
   * The draft's own copy of a table, made on its first change, so that a failure changes nothing.
   */
  @SuppressWarnings("ReferenceEquality")
  private Temporary editable(Map<TableName, Temporary> draft, TableName name) {
    Temporary temporary = requireNonNull(draft.get(name));
    if (temporary == temporaries.get(name)) {
      temporary = temporary.copy();
      draft.put(name, temporary);
    }
    return temporary;
  }

  @Override
  public void close() {
    shared.close();
  }
}
