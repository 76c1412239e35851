package dev.skep.session.ddl.alter;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.Protection;
import dev.skep.catalog.Table;
import dev.skep.catalog.access.GrantUpkeep;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.schema.DdlErrors;
import dev.skep.session.schema.DdlSettings;
import dev.skep.session.schema.PropertyMaps;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.commit.TableChanges;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.format.Layout;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.Text;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds, drops, renames and exchanges the partitions of one table. */
final class PartitionChanges {
  private static final ErrorCode INCOMPATIBLE_TABLES =
      ErrorCode.semantic(
          "INCOMPATIBLE_TABLES",
          10235,
          "Tables have incompatible schemas and their partitions cannot be exchanged");

  private final Table table;
  private final Transaction transaction;
  private final StatementContext context;
  private final PartitionSpecs specs;

  PartitionChanges(Table table, Transaction transaction, StatementContext context) {
    this.table = table;
    this.transaction = transaction;
    this.context = context;
    this.specs = PartitionSpecs.of(table, context);
  }

  void add(Alteration.AddPartitions change) {
    Set<List<String>> added = new HashSet<>();
    for (Alteration.AddPartitions.Addition addition : change.partitions()) {
      List<String> values = specs.complete(addition.spec());
      specs.checkNew(values);
      if (!added.add(values) || exists(values)) {
        if (change.ifNotExists()) {
          continue;
        }
        throw alreadyExists(values, addition.spec());
      }
      Partition partition =
          Partition.of(table, values, context.warehouse().now())
              .withProperties(PropertyMaps.created(Map.of(), context));
      Text path = addition.location();
      if (path != null) {
        if (table.isView()) {
          throw DdlErrors.INVALID_DEFINITION.at(
              path.span(), "LOCATION clause illegal for view partition");
        }
        partition =
            partition.withLocation(
                context.warehouse().paths().resolve(path.value(), folder()).toString());
      }
      transaction.table(table).addPartition(partition);
    }
  }

  void drop(Alteration.DropPartitions change) {
    Set<Partition> doomed = new LinkedHashSet<>();
    for (PartitionSpec spec : change.partitions()) {
      List<Partition> matching = specs.matching(spec);
      if (matching.isEmpty() && !DdlSettings.mayBeMissing(change.ifExists(), context)) {
        throw specs.notFound(spec);
      }
      doomed.addAll(matching);
    }
    Protection none = new Protection(false, false, false);
    TableChanges changes =
        transaction.table(
            change.ignoreProtection()
                ? table.withProperties(none.applyTo(table.properties()))
                : table);
    for (Partition partition : doomed) {
      changes.dropPartition(
          change.ignoreProtection()
              ? partition.withProperties(none.applyTo(partition.properties()))
              : partition,
          change.purge() ? Disposal.PURGE : Disposal.TRASH);
    }
  }

  void touch(List<PartitionSpec> partitions) {
    for (PartitionSpec spec : partitions) {
      Partition partition = specs.existing(spec);
      transaction.change(
          new CatalogChange.PutPartition(
              table.name(),
              partition.withProperties(PropertyMaps.modified(partition.properties(), context))));
    }
  }

  /** A managed table's partition moves to the folder of its new name; an external one's stays. */
  void rename(PartitionSpec from, PartitionSpec to) {
    Partition partition = specs.existing(from);
    List<String> values = specs.complete(to);
    specs.checkNew(values);
    if (exists(values)) {
      throw alreadyExists(values, to);
    }
    transaction.table(table).checkWritable(partition.values());
    Partition renamed =
        table.kind() == Table.Kind.MANAGED
            ? moveIn(table, partition, values)
            : partition.withValues(values);
    transaction.change(new CatalogChange.DropPartition(table.name(), partition.values()));
    transaction.change(new CatalogChange.AddPartition(table.name(), renamed));
    GrantUpkeep.renamingPartition(table, partition.values(), values, context.catalog())
        .forEach(transaction::change);
  }

  void exchange(Alteration.ExchangePartitions change) {
    Table source = Lookups.table(change.source(), context);
    if (source.isView()
        || !Layout.fields(source.columns()).equals(Layout.fields(table.columns()))
        || !Layout.fields(source.partitionColumns())
            .equals(Layout.fields(table.partitionColumns()))) {
      throw INCOMPATIBLE_TABLES.at(change.source().span());
    }
    List<String> leading = specs.leading(change.spec());
    if (!context
        .catalog()
        .partitions(table.name(), PartitionFilter.startingWith(leading))
        .isEmpty()) {
      throw alreadyExists(leading, change.spec());
    }
    List<Partition> partitions =
        context.catalog().partitions(source.name(), PartitionFilter.startingWith(leading));
    if (partitions.isEmpty()) {
      throw PartitionSpecs.of(source, context).notFound(change.spec());
    }
    for (Partition partition : partitions) {

      transaction.table(source).checkWritable(partition.values());
      transaction.change(new CatalogChange.DropPartition(source.name(), partition.values()));
      transaction.change(
          new CatalogChange.AddPartition(
              table.name(), moveIn(source, partition, partition.values())));
    }
  }

  /** Moves a partition's files to where this table keeps a partition with the given values. */
  private Partition moveIn(Table source, Partition partition, List<String> values) {
    Location target = folder().child(table.partitionName(values));
    boolean moves = transaction.table(source).moveFolder(partition.values(), target);
    return (moves ? partition.withLocation(target.toString()) : partition).withValues(values);
  }

  /** An archived partition's location points into an archive, and cannot follow a change. */
  static void checkNotArchived(Table table, Partition partition) {
    if (partition.isArchived()) {
      throw DdlErrors.INVALID_DEFINITION.of(
          table.name()
              + "/"
              + table.partitionName(partition.values())
              + " is archived. UNARCHIVE it first");
    }
  }

  private boolean exists(List<String> values) {
    return context.catalog().partition(table.name(), values).isPresent();
  }

  private SkepException alreadyExists(List<String> values, PartitionSpec spec) {
    return CatalogErrors.PARTITION_EXISTS.at(
        spec.span(), table.name() + "/" + table.partitionName(values));
  }

  private Location folder() {
    return Location.parse(table.storage().location());
  }
}
