package dev.skep.session.access.guard;

import static dev.skep.catalog.access.Privilege.ALTER;
import static dev.skep.catalog.access.Privilege.CREATE;
import static dev.skep.catalog.access.Privilege.DELETE;
import static dev.skep.catalog.access.Privilege.DROP;
import static dev.skep.catalog.access.Privilege.INSERT;
import static dev.skep.catalog.access.Privilege.SELECT;
import static dev.skep.session.access.AccessErrors.ADMIN_ONLY;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Warehouse;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each kind of ALTER TABLE and ALTER VIEW demands of a user who is no admin. */
record AlterationChecks(Guard guard, Table table, StatementContext context) {
  void check(Definition.AlterTable statement) {
    TableChecks tables = guard.tables();
    tables.requireVisible(table);
    switch (statement.change()) {
      case Alteration.Rename rename -> checkRename(Lookups.name(rename.to(), context));
      case Alteration.SetOwner _ -> tables.requireOwner(table);
      case Alteration.AddPartitions add -> {
        tables.require(table, INSERT, ALTER);
        add.partitions().forEach(addition -> requirePartitionLocation(addition.location()));
      }
      case Alteration.DropPartitions drop -> checkDrop(drop);
      case Alteration.ExchangePartitions exchange -> checkExchange(exchange);
      case Alteration.SetLocation set -> {
        requireAlter(statement);
        if (statement.partition() == null) {
          guard.paths().requireLocation(set.location());
        } else {
          requirePartitionLocation(set.location());
        }
      }
      case Alteration.AddConstraint add -> {
        requireAlter(statement);
        guard.definitions().checkReferences(List.of(add.constraint()));
      }
      case Alteration.ChangeColumn change -> {
        requireAlter(statement);
        guard.definitions().checkReferences(change.constraints());
      }
      case Alteration.SetProperties _,
          Alteration.UnsetProperties _,
          Alteration.AddColumns _,
          Alteration.UpdateColumns _,
          Alteration.ChangePartitionColumn _,
          Alteration.DropConstraint _,
          Alteration.SetFileFormat _,
          Alteration.SetSerDe _,
          Alteration.UnsetSerDeProperties _,
          Alteration.SetBuckets _,
          Alteration.SetBucketCount _,
          Alteration.NotSorted _,
          Alteration.SetSkew _,
          Alteration.NotStoredAsDirectories _,
          Alteration.SetSkewedLocations _,
          Alteration.Protect _,
          Alteration.Touch _,
          Alteration.UpdateStatistics _,
          Alteration.RenamePartition _ ->
          requireAlter(statement);
    }
  }

  private void requireAlter(Definition.AlterTable statement) {
    if (statement.partition() == null) {
      guard.tables().require(table, ALTER);
    } else {
      guard.tables().requireOnPartitions(table, statement.partition(), ALTER);
    }
  }

  private void requirePartitionLocation(@Nullable Text path) {
    if (path != null && !table.isView()) {
      guard.paths().requireLocation(path, Location.parse(table.storage().location()));
    }
  }

  private void checkRename(TableName name) {
    guard.tables().require(table, ALTER);
    if (table.temporary()) {
      return;
    }
    guard.tables().requireOnDatabase(name.database(), CREATE);
    // The grants on another database would come to cover the table.
    if (!name.database().equals(table.name().database())) {
      guard.tables().requireOwner(table);
    }
    DefinitionChecks.checkName(name);
    // Whoever took the old name next would write their rows into a folder that this table reads.
    if (!table.isView()
        && keepsFolderOfOldName()
        && !guard.paths().mayTakeOverIn(table.name().database())) {
      throw ADMIN_ONLY.of(
          "rename " + table.name() + ", which would keep the folder that goes with its name");
    }
  }

  private boolean keepsFolderOfOldName() {
    Warehouse warehouse = context.warehouse();
    String usual = warehouse.defaultLocation(table).toString();
    boolean moves = table.kind() == Table.Kind.MANAGED && table.storage().location().equals(usual);
    return !moves
        && warehouse.catalog().occupantsAtOrBelow(usual).stream()
            .anyMatch(occupant -> occupant.table().equals(table.name()));
  }

  private void checkDrop(Alteration.DropPartitions drop) {
    if (drop.ignoreProtection()) {
      guard.tables().require(table, ALTER);
    }
    for (PartitionSpec spec : drop.partitions()) {
      guard
          .tables()
          .requireOnPartitions(
              table, () -> PartitionSpecs.of(table, context).matching(spec), DELETE, DROP);
    }
  }

  private void checkExchange(Alteration.ExchangePartitions exchange) {
    TableChecks tables = guard.tables();
    tables.require(table, INSERT);
    context
        .catalog()
        .table(Lookups.name(exchange.source(), context))
        .ifPresent(
            source -> {
              tables.requireOnPartitions(source, exchange.spec(), SELECT);
              tables.requireOnPartitions(source, exchange.spec(), DELETE);
              context
                  .catalog()
                  .partitions(source.name(), tables.filter(source, exchange.spec()))
                  .forEach(this::checkMovable);
            });
  }

  /**
   * A partition takes its format along, and a folder that it shares would stay in its old table's.
   */
  private void checkMovable(Partition partition) {
    DefinitionChecks.checkFormat(partition.storage().format());
    if (context.catalog().occupantsAtOrBelow(partition.storage().location()).size() > 1) {
      throw ADMIN_ONLY.of("exchange a partition that shares its folder");
    }
  }
}
