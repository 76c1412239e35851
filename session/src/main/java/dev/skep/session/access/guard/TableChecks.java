package dev.skep.session.access.guard;

import static dev.skep.catalog.access.Privilege.ALTER;
import static dev.skep.catalog.access.Privilege.DELETE;
import static dev.skep.catalog.access.Privilege.DROP;
import static dev.skep.catalog.access.Privilege.INSERT;
import static dev.skep.session.access.AccessErrors.ADMIN_ONLY;

import com.google.common.base.Splitter;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.catalog.access.AccessRules;
import dev.skep.catalog.access.Principal;
import dev.skep.catalog.access.Privilege;
import dev.skep.session.access.Privileges;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.trash.TrashEntry;
import dev.skep.syntax.tree.PartitionSpec;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Demands privileges on databases, tables and partitions. Of several, any one will do. */
public final class TableChecks {
  private final Privileges privileges;
  private final PathChecks paths;
  private final StatementContext context;
  private final Catalog catalog;

  TableChecks(Privileges privileges, PathChecks paths, StatementContext context) {
    this.privileges = privileges;
    this.paths = paths;
    this.context = context;
    catalog = context.warehouse().catalog();
  }

  /** Whether every column of every row may be read. */
  public boolean readsWhole(TableName name) {
    return catalog.table(name).filter(privileges::readsWhole).isPresent();
  }

  /** Whether the user may know of a lock on this: a database, a table, a partition or a folder. */
  public boolean seesLockOn(String subject) {
    List<String> names = Splitter.on('.').limit(2).splitToList(subject.replaceFirst("/.*", ""));
    if (names.size() == 1) {
      return catalog.database(subject).isPresent() && privileges.seesDatabase(subject);
    }
    return catalog
        .table(new TableName(names.getFirst(), names.getLast()))
        .filter(
            table -> subject.contains("/") ? privileges.readsWhole(table) : privileges.sees(table))
        .isPresent();
  }

  /**
   * What went to the trash is for its table's owner: a database of that name may be another by now.
   */
  public boolean owns(TrashEntry entry) {
    Table table = entry.table();
    return table != null && privileges.identity().is(Principal.of(table.owner()));
  }

  /** Rows that go to the partitions which start with these values, or to the table. */
  public void checkInsert(Table table, List<String> staticValues, boolean overwrite) {
    checkInsert(
        table,
        PartitionFilter.startingWith(staticValues),
        staticValues.size() < table.partitionColumns().size(),
        overwrite);
  }

  void checkInsert(Table table, PartitionFilter filter, boolean dynamic, boolean overwrite) {
    for (Privilege privilege : overwrite ? List.of(INSERT, DELETE) : List.of(INSERT)) {
      if (dynamic) {
        require(table, privilege);
      }
      requireOnPartitions(table, () -> catalog.partitions(table.name(), filter), privilege);
    }
  }

  void requireOnDatabase(String database, Privilege privilege) {
    if (!privileges.holdsOnDatabase(privilege, database)
        && catalog.database(database).isPresent()) {
      throw privileges.lacks(privilege.name(), "database " + database);
    }
  }

  public void requireVisible(String database) {
    if (catalog.database(database).isPresent() && !privileges.seesDatabase(database)) {
      throw privileges.lacks("any privilege", "database " + database);
    }
  }

  public void requireVisible(Table table) {
    if (!privileges.sees(table)) {
      throw privileges.lacks("any privilege", table);
    }
  }

  void requireOwner(Table table) {
    if (!privileges.owns(table)) {
      throw privileges.lacks("an owner's rights", table);
    }
  }

  /** On the table itself. */
  void require(Table table, Privilege... anyOf) {
    require(table, List.of(), anyOf);
  }

  /** For the table with all its partitions, whatever grants those have. */
  void requireDrop(Table table) {
    require(table, DROP);
    paths.checkLinks(table, catalog.partitions(table.name()));
  }

  /** On the partitions that a clause matches; with no clause, on all of them. */
  void requireOnPartitions(Table table, @Nullable PartitionSpec spec, Privilege... anyOf) {
    requireOnPartitions(table, () -> catalog.partitions(table.name(), filter(table, spec)), anyOf);
  }

  void requireOnPartitions(Table table, Supplier<List<Partition>> partitions, Privilege... anyOf) {
    // A wrong clause would tell a stranger of the partition columns.
    require(
        table,
        table.isPartitioned() && privileges.sees(table) ? partitions.get() : List.of(),
        anyOf);
  }

  private void require(Table table, List<Partition> partitions, Privilege... anyOf) {
    Privilege use = anyOf[0];
    if (partitions.isEmpty() || !AccessRules.isGrantedByPartition(table)) {
      if (!holdsAny(table, List.of(), anyOf)) {
        throw privileges.lacks(use.name(), table);
      }
    } else if (!partitions.stream().allMatch(each -> holdsAny(table, each.values(), anyOf))) {
      throw privileges.lacks(
          use.name(), "every partition of " + table.name() + " that the statement uses");
    }
    if ((use == INSERT || use == ALTER)
        && table.storage().format().inputFormat().contains("Symlink")) {
      throw ADMIN_ONLY.of("change " + table.name() + ", whose files name other files");
    }
    paths.checkLinks(table, partitions);
  }

  PartitionFilter filter(Table table, @Nullable PartitionSpec spec) {
    return PartitionSpecs.of(table, context).filter(spec);
  }

  private boolean holdsAny(Table table, List<String> partition, Privilege... anyOf) {
    return Arrays.stream(anyOf).anyMatch(each -> privileges.holds(each, table, partition));
  }
}
