package dev.skep.catalog.access;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.AddPartition;
import dev.skep.catalog.CatalogChange.AlterTable;
import dev.skep.catalog.CatalogChange.CreateDatabase;
import dev.skep.catalog.CatalogChange.CreateTable;
import dev.skep.catalog.CatalogChange.DropDatabase;
import dev.skep.catalog.CatalogChange.DropPartition;
import dev.skep.catalog.CatalogChange.DropTable;
import dev.skep.catalog.CatalogChange.PutAccessRule;
import dev.skep.catalog.CatalogChange.PutPartition;
import dev.skep.catalog.CatalogChange.RemoveAccessRule;
import dev.skep.catalog.Database;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.catalog.access.Securable.OfTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Keeps grants in step with what they are on: they follow a rename, and go with a drop. The caller
 * holds the locks of the tables, and applies the changes to grants together with the others.
 */
public final class GrantUpkeep {
  private final Catalog catalog;
  private final AccessRules rules;
  private final Map<TableName, List<Grant>> grantsByTable = new HashMap<>();
  private final List<CatalogChange> consequences = new ArrayList<>();

  private GrantUpkeep(Catalog catalog) {
    this.catalog = catalog;
    rules = new AccessRules(catalog);
  }

  /** The changes, after those to grants that they bring about. None has been applied yet. */
  public static List<CatalogChange> withConsequences(List<CatalogChange> changes, Catalog catalog) {
    GrantUpkeep upkeep = new GrantUpkeep(catalog);
    changes.forEach(upkeep::follow);
    upkeep.consequences.addAll(changes);
    return upkeep.consequences;
  }

  /** To the catalog, a renamed column is one that goes and one that comes. */
  public static List<CatalogChange> renamingColumn(
      Table table, String from, String to, Catalog catalog) {
    return copies(
        table,
        catalog,
        part -> Optional.of(part.withColumn(to)).filter(_ -> from.equals(part.column())));
  }

  /** The same goes for a partition. */
  public static List<CatalogChange> renamingPartition(
      Table table, List<String> from, List<String> to, Catalog catalog) {
    List<CatalogChange> changes = new ArrayList<>();
    if (!table.temporary()) {
      // What the new name would inherit from the table may have been revoked from the partition.
      for (Grant grant : new AccessRules(catalog).grantsWithin(table.name())) {
        if (partOf(grant).partition().isEmpty()) {
          changes.add(new RemoveAccessRule(grant.on(partOf(grant).withPartition(to))));
        }
      }
    }
    changes.addAll(
        copies(
            table,
            catalog,
            part ->
                Optional.of(part.withPartition(to)).filter(_ -> from.equals(part.partition()))));
    return changes;
  }

  private static List<CatalogChange> copies(
      Table table, Catalog catalog, Function<OfTable, Optional<OfTable>> copy) {
    return table.temporary()
        ? List.of()
        : new AccessRules(catalog)
            .grantsWithin(table.name()).stream()
                .flatMap(grant -> copy.apply(partOf(grant)).map(grant::on).stream())
                .<CatalogChange>map(PutAccessRule::new)
                .toList();
  }

  /**
   * What is created starts with no grants, even if another program that shares the catalog has
   * dropped a namesake and left them.
   */
  private void follow(CatalogChange change) {
    switch (change) {
      case CreateDatabase(Database database) -> forget(database.name());
      case DropDatabase(String name) -> forget(name);
      case CreateTable(Table table) -> remove(table.name(), _ -> true);
      case DropTable(TableName name) -> remove(name, _ -> true);
      case AlterTable(TableName name, Table table) -> alter(name, table);
      case AddPartition(TableName name, Partition partition) -> inherit(name, partition.values());
      case PutPartition(TableName name, Partition partition) -> inherit(name, partition.values());
      case DropPartition(TableName name, List<String> values) ->
          remove(name, part -> part.partition().equals(values));
      default -> {}
    }
  }

  private void forget(String database) {
    rules.grantsWithin(database).forEach(grant -> consequences.add(new RemoveAccessRule(grant)));
  }

  private void alter(TableName name, Table table) {
    remove(name, part -> part.column() != null && table.column(part.column()).isEmpty());
    if (!name.equals(table.name())) {
      List<Grant> moving = List.copyOf(grants(name));
      remove(name, _ -> true);
      remove(table.name(), _ -> true);
      moving.forEach(grant -> put(grant.on(partOf(grant).withTable(table.name()))));
    }
  }

  /** As in Hive, a new partition that has grants of its own starts with copies of its table's. */
  private void inherit(TableName name, List<String> values) {
    List<Grant> inherited =
        grants(name).stream().filter(grant -> partOf(grant).partition().isEmpty()).toList();
    if (!inherited.isEmpty()
        && catalog.table(name).filter(AccessRules::isGrantedByPartition).isPresent()
        && catalog.partition(name, values).isEmpty()) {
      inherited.forEach(grant -> put(grant.on(partOf(grant).withPartition(values))));
    }
  }

  private void put(Grant grant) {
    grants(partOf(grant).table()).add(grant);
    consequences.add(new PutAccessRule(grant));
  }

  private void remove(TableName name, Predicate<OfTable> doomed) {
    List<Grant> removed = grants(name).stream().filter(each -> doomed.test(partOf(each))).toList();
    grants(name).removeIf(grant -> doomed.test(partOf(grant)));
    removed.forEach(grant -> consequences.add(new RemoveAccessRule(grant)));
  }

  private List<Grant> grants(TableName name) {
    return grantsByTable.computeIfAbsent(name, _ -> new ArrayList<>(rules.grantsWithin(name)));
  }

  private static OfTable partOf(Grant grant) {
    return (OfTable) grant.object();
  }
}
