package dev.skep.session.schema;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.Constraint.Reference;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The foreign keys that point to one table, which follow when it is renamed or dropped. */
public final class ForeignKeys {
  /** Where a key points after a change, or nothing if it is to go. */
  public interface Redirect extends Function<Reference, Optional<Reference>> {}

  private final TableName parent;
  private final List<TableName> children;
  private final Catalog catalog;

  /** Finds the tables with such keys, and adds them to what the statement locks. */
  public ForeignKeys(TableName parent, Access access, Catalog catalog) {
    this.parent = parent;
    this.catalog = catalog;
    children =
        catalog.table(parent).filter(ForeignKeys::hasKey).isPresent()
            ? catalog.childrenOf(parent)
            : List.of();
    children.forEach(access::define);
  }

  public static Redirect toTable(TableName name) {
    return old -> Optional.of(new Reference(name, old.columns()));
  }

  public static Redirect toColumn(String from, String to) {
    return old ->
        Optional.of(
            new Reference(
                old.table(),
                old.columns().stream().map(name -> name.equals(from) ? to : name).toList()));
  }

  /** Changes the keys of the other tables. */
  public void redirectChildren(Redirect redirect, Transaction transaction) {
    children.stream()
        .flatMap(name -> catalog.table(name).stream())
        .forEach(
            child -> transaction.change(new CatalogChange.AlterTable(redirect(child, redirect))));
  }

  /** Changes the keys of one table, which may be the parent itself. */
  public Table redirect(Table table, Redirect redirect) {
    List<Constraint> constraints = new ArrayList<>();
    for (Constraint constraint : table.constraints()) {
      if (constraint.pointsTo(parent)) {
        Optional.ofNullable(constraint.references())
            .flatMap(redirect)
            .map(constraint::withReferences)
            .ifPresent(constraints::add);
      } else {
        constraints.add(constraint);
      }
    }
    return table.withConstraints(constraints);
  }

  /**
   * The tables of other databases that have a key which points into this one. A metastore lists its
   * tables with no keys, and drops these itself.
   */
  public static List<TableName> childrenElsewhere(String database, Catalog catalog) {
    return catalog.tables(database).stream()
        .filter(ForeignKeys::hasKey)
        .flatMap(parent -> catalog.childrenOf(parent.name()).stream())
        .filter(child -> !child.database().equals(database))
        .distinct()
        .toList();
  }

  public static Table withoutKeysInto(String database, Table child) {
    return child.withConstraints(
        child.constraints().stream()
            .filter(
                constraint ->
                    constraint.references() == null
                        || !constraint.references().table().database().equals(database))
            .toList());
  }

  /** Only a table with a key can be pointed to, which spares the others the search. */
  private static boolean hasKey(Table table) {
    return !table.temporary()
        && table.constraints().stream()
            .map(Constraint::kind)
            .anyMatch(
                kind -> kind == Constraint.Kind.PRIMARY_KEY || kind == Constraint.Kind.UNIQUE);
  }
}
