package dev.skep.session.access;

import static dev.skep.catalog.access.Privilege.ALTER;
import static dev.skep.catalog.access.Privilege.CREATE;
import static dev.skep.catalog.access.Privilege.DELETE;
import static dev.skep.catalog.access.Privilege.DROP;
import static dev.skep.catalog.access.Privilege.INDEX;
import static dev.skep.catalog.access.Privilege.INSERT;
import static dev.skep.catalog.access.Privilege.LOCK;
import static dev.skep.catalog.access.Privilege.SELECT;
import static dev.skep.session.access.AccessErrors.PERMISSION_DENIED;

import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.Database;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.catalog.access.AccessRules;
import dev.skep.catalog.access.Grant;
import dev.skep.catalog.access.Principal;
import dev.skep.catalog.access.Privilege;
import dev.skep.catalog.access.Role;
import dev.skep.catalog.access.Securable;
import dev.skep.catalog.access.Securable.OfTable;
import dev.skep.core.error.SkepException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** What one user holds, by grants and by ownership. It reads each object's grants only once. */
public final class Privileges {
  private static final Principal EVERYBODY = Principal.role(Role.PUBLIC);

  /** The privileges that make a table known to their holder. */
  private static final List<Privilege> ON_TABLES =
      List.of(SELECT, INSERT, DELETE, ALTER, DROP, INDEX, LOCK);

  private final Identity identity;
  private final Catalog catalog;
  private final AccessRules rules;
  private final boolean toPassOn;
  private final Map<Securable, List<Grant>> onWholes = new ConcurrentHashMap<>();
  private final Map<TableName, Multimap<Securable, Grant>> withinTables = new ConcurrentHashMap<>();
  private final Map<String, Optional<Principal>> databaseOwners = new ConcurrentHashMap<>();

  public Privileges(Identity identity, Catalog catalog) {
    this(identity, catalog, false);
  }

  private Privileges(Identity identity, Catalog catalog, boolean toPassOn) {
    this.identity = identity;
    this.catalog = catalog;
    this.rules = new AccessRules(catalog);
    this.toPassOn = toPassOn;
  }

  /** Only those that the user may pass on to others. */
  public Privileges toPassOn() {
    return new Privileges(identity, catalog, true);
  }

  public Identity identity() {
    return identity;
  }

  public SkepException lacks(String privilege, String object) {
    return PERMISSION_DENIED.of(
        identity.user(), privilege + (toPassOn ? " WITH GRANT OPTION on " : " on ") + object);
  }

  public SkepException lacks(String privilege, Table table) {
    return lacks(privilege, (table.isView() ? "view " : "table ") + table.name());
  }

  public boolean holdsOnServer(Privilege privilege) {
    return identity.isAdmin() || gives(grantsOn(new Securable.Server()), privilege);
  }

  /** A database of the role public, as the default one is, lets everybody create, and no more. */
  public boolean holdsOnDatabase(Privilege privilege, String database) {
    return holdsOnServer(privilege)
        || ownsDatabase(database)
        || (privilege == CREATE && !toPassOn && ownerOf(database).equals(Optional.of(EVERYBODY)))
        || gives(grantsOn(new Securable.OfDatabase(database)), privilege);
  }

  /** On the table itself, which does not cover partitions that have grants of their own. */
  boolean holds(Privilege privilege, Table table) {
    return holds(privilege, table, List.of());
  }

  /** On one partition, or with no values on the table. */
  public boolean holds(Privilege privilege, Table table, List<String> partition) {
    return holdsFromAbove(privilege, table)
        || gives(grantsWithin(table).get(partOf(table, partition)), privilege);
  }

  private boolean ownsDatabase(String database) {
    return identity.isAdmin()
        || ownerOf(database)
            .filter(owner -> !owner.equals(EVERYBODY) && identity.is(owner))
            .isPresent();
  }

  public boolean owns(Table table) {
    return table.temporary()
        || identity.is(Principal.of(table.owner()))
        || ownsDatabase(table.name().database());
  }

  public boolean owns(Securable object) {
    return identity.isAdmin()
        || switch (object) {
          case Securable.Server _, Securable.Uri _ -> false;
          case Securable.OfDatabase(String name) -> ownsDatabase(name);
          case OfTable part -> ownsPermanent(part.table());
        };
  }

  /** A temporary table of the same name is the user's own, and tells nothing of this one. */
  public boolean ownsPermanent(TableName name) {
    return catalog.table(name).filter(table -> !table.temporary() && owns(table)).isPresent();
  }

  /** Whether every column of every row may be read. */
  public boolean readsWhole(Table table) {
    return AccessRules.isGrantedByPartition(table)
        ? holdsFromAbove(SELECT, table)
        : holds(SELECT, table);
  }

  /** What may be read of one partition, or with no values of the table. */
  public ReadableColumns readable(Table table, List<String> partition) {
    OfTable part = partOf(table, partition);
    return readable(table, granted -> granted.partition().equals(part.partition()));
  }

  /** What may be read of at least one partition. */
  public ReadableColumns readableSomewhere(Table table) {
    return readable(table, granted -> counts(granted, table));
  }

  private ReadableColumns readable(Table table, Predicate<OfTable> where) {
    if (holdsFromAbove(SELECT, table)) {
      return ReadableColumns.ALL;
    }
    Set<String> names = new HashSet<>();
    for (Grant grant : grantsWithin(table).values()) {
      if (grant.object() instanceof OfTable part
          && where.test(part)
          && grant.privilege().implies(SELECT)) {
        if (part.column() == null) {
          return ReadableColumns.ALL;
        }
        names.add(part.column());
      }
    }
    if (!names.isEmpty()) {
      table.partitionColumns().forEach(column -> names.add(column.name()));
    }
    return new ReadableColumns(false, names);
  }

  public boolean seesDatabase(String database) {
    return database.equals(Database.DEFAULT)
        || Arrays.stream(Privilege.values()).anyMatch(each -> holdsOnDatabase(each, database))
        || !own(rules.grantsWithin(database)).isEmpty()
        || catalog.tables(database).stream().anyMatch(this::owns);
  }

  /** Whether the user holds anything on the table, or on a part of it. */
  public boolean sees(Table table) {
    return seesAllColumns(table) || !readableSomewhere(table).isEmpty();
  }

  boolean seesAllColumns(Table table) {
    return ON_TABLES.stream().anyMatch(privilege -> holdsFromAbove(privilege, table))
        || grantsWithin(table).keySet().stream()
            .anyMatch(
                object ->
                    object instanceof OfTable part && part.column() == null && counts(part, table));
  }

  boolean sees(Table table, List<String> partition) {
    return ON_TABLES.stream().anyMatch(privilege -> holds(privilege, table, partition))
        || !readable(table, partition).isEmpty();
  }

  /** Those of the grants that are to the user, or to their groups or roles. */
  public List<Grant> own(List<Grant> grants) {
    return grants.stream()
        .filter(grant -> identity.is(grant.grantee()) && (grant.grantable() || !toPassOn))
        .toList();
  }

  public static boolean gives(Collection<Grant> grants, Privilege privilege) {
    return grants.stream().anyMatch(grant -> grant.privilege().implies(privilege));
  }

  private boolean holdsFromAbove(Privilege privilege, Table table) {
    return owns(table) || holdsOnDatabase(privilege, table.name().database());
  }

  /** As in Hive, a grant on a partition means nothing until the table's property says so. */
  private static boolean counts(OfTable part, Table table) {
    return part.partition().isEmpty() || AccessRules.isGrantedByPartition(table);
  }

  private static OfTable partOf(Table table, List<String> partition) {
    return new OfTable(
        table.name(), AccessRules.isGrantedByPartition(table) ? partition : List.of(), null);
  }

  private Optional<Principal> ownerOf(String database) {
    return databaseOwners.computeIfAbsent(
        database, _ -> catalog.database(database).map(found -> Principal.of(found.owner())));
  }

  private List<Grant> grantsOn(Securable object) {
    return onWholes.computeIfAbsent(object, _ -> own(rules.grantsOn(object)));
  }

  private Multimap<Securable, Grant> grantsWithin(Table table) {
    return withinTables.computeIfAbsent(
        table.name(), name -> Multimaps.index(own(rules.grantsWithin(name)), Grant::object));
  }
}
