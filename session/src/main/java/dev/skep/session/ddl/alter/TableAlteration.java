package dev.skep.session.ddl.alter;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.access.GrantUpkeep;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.schema.ConstraintRules;
import dev.skep.session.schema.DdlErrors;
import dev.skep.session.schema.ForeignKeys;
import dev.skep.session.schema.HandledTables;
import dev.skep.session.state.StatementContext;
import dev.skep.session.statistics.Statistics;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.PathResolver;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.Text;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One ALTER TABLE or ALTER VIEW, from its locks to its commit. */
public final class TableAlteration {
  private final Definition.AlterTable statement;
  private final StatementContext context;
  private final Transaction transaction;
  private final Table table;
  private final ForeignKeys foreignKeys;
  private final Edits edits;

  private TableAlteration(
      Definition.AlterTable statement,
      StatementContext context,
      Transaction transaction,
      ForeignKeys foreignKeys) {
    this.foreignKeys = foreignKeys;
    this.statement = statement;
    this.context = context;
    this.transaction = transaction;
    table = Lookups.table(statement.name(), context);
    edits = new Edits(statement, table, transaction, context);
  }

  public static void run(Definition.AlterTable statement, StatementContext context)
      throws IOException {
    Access access = new Access().define(Lookups.name(statement.name(), context));
    switch (statement.change()) {
      case Alteration.Rename rename -> access.define(Lookups.name(rename.to(), context));
      case Alteration.ExchangePartitions exchange ->
          access.define(Lookups.name(exchange.source(), context));
      case Alteration.AddPartitions add when statement.view() ->
          ViewPartitions.check(statement.name(), add, context);
      default -> {}
    }
    ForeignKeys foreignKeys =
        new ForeignKeys(Lookups.name(statement.name(), context), access, context.catalog());
    try (Transaction transaction = context.warehouse().begin(access)) {
      new TableAlteration(statement, context, transaction, foreignKeys).declare();
      transaction.commit();
    }
  }

  private void declare() throws IOException {
    checkKind();
    HandledTables.checkAlteration(table, statement);
    ColumnChanges columns = new ColumnChanges(table, context);
    StorageChanges storage = new StorageChanges(context);
    PartitionChanges partitions = new PartitionChanges(table, transaction, context);
    switch (statement.change()) {
      case Alteration.Rename rename -> {
        edits.checkNoPartition();
        new Renaming(table, foreignKeys, transaction, context).rename(rename);
      }
      case Alteration.SetOwner set ->
          edits.onTable(before -> before.withOwner(Lookups.owner(set.owner())));
      case Alteration.SetProperties set ->
          edits.onMatching(before -> PropertyChanges.set(before, set.properties()));
      case Alteration.UnsetProperties unset ->
          edits.onMatching(before -> PropertyChanges.unset(before, unset));
      case Alteration.Protect protect ->
          edits.onMatching(before -> PropertyChanges.protect(before, protect));
      case Alteration.UpdateStatistics update ->
          edits.onMatching(before -> Statistics.update(before, update, context));
      case Alteration.AddColumns add -> addColumns(columns, add);
      case Alteration.ChangeColumn change -> changeColumn(columns, change);
      case Alteration.UpdateColumns update -> edits.onColumns(columns::update, update.cascade());
      case Alteration.ChangePartitionColumn change ->
          edits.onTable(_ -> columns.changePartitionColumn(change.definition()));
      case Alteration.AddConstraint add ->
          edits.onTable(before -> ConstraintRules.add(before, List.of(add.constraint()), context));
      case Alteration.DropConstraint drop ->
          edits.onTable(before -> ConstraintRules.drop(before, drop.name()));
      case Alteration.SetLocation set -> relocate(set.location());
      case Alteration.SetFileFormat set ->
          edits.onMatching(before -> storage.setFormat(before, set));
      case Alteration.SetSerDe set -> edits.onMatching(before -> storage.setSerDe(before, set));
      case Alteration.UnsetSerDeProperties unset ->
          edits.onMatching(before -> StorageChanges.unsetSerDeProperties(before, unset));
      case Alteration.SetBuckets set ->
          edits.onOne(before -> StorageChanges.setBuckets(before, set));
      case Alteration.SetBucketCount set ->
          edits.onOne(before -> StorageChanges.setBucketCount(before, set.count()));
      case Alteration.NotSorted _ -> edits.onOne(StorageChanges::unsort);
      case Alteration.SetSkew set -> edits.onTable(before -> StorageChanges.setSkew(before, set));
      case Alteration.NotStoredAsDirectories _ ->
          edits.onTable(StorageChanges::unsetSkewDirectories);
      case Alteration.SetSkewedLocations set ->
          edits.onOne(before -> storage.setSkewedLocations(before, set));
      case Alteration.Touch touch when touch.partitions().isEmpty() ->
          edits.onOne(UnaryOperator.identity());
      case Alteration.Touch touch -> partitions.touch(touch.partitions());
      case Alteration.AddPartitions add -> {
        edits.checkNoPartition();
        partitions.add(add);
      }
      case Alteration.DropPartitions drop -> {
        edits.checkNoPartition();
        partitions.drop(drop);
      }
      case Alteration.ExchangePartitions exchange -> {
        edits.checkNoPartition();
        partitions.exchange(exchange);
      }
      case Alteration.RenamePartition rename -> partitions.rename(requiredPartition(), rename.to());
    }
  }

  private void checkKind() {
    Alteration change = statement.change();
    boolean onProperties =
        change instanceof Alteration.SetProperties || change instanceof Alteration.UnsetProperties;
    // Hive lets ALTER TABLE change a view's properties and owner.
    if (table.isView()
        && !statement.view()
        && !onProperties
        && !(change instanceof Alteration.SetOwner)) {
      throw DdlErrors.USE_ALTER_VIEW.at(statement.name().span());
    }
    if (statement.view() && !table.isView()) {
      throw DdlErrors.USE_ALTER_TABLE.at(statement.name().span());
    }
    boolean forViews =
        switch (change) {
          case Alteration.Rename _,
              Alteration.SetOwner _,
              Alteration.AddPartitions _,
              Alteration.DropPartitions _ ->
              true;
          default -> onProperties;
        };
    if (table.isView() && !forViews) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.span(),
          "A view has no columns or storage of its own to alter; use ALTER VIEW ... AS");
    }
  }

  /** A partition's relative path starts at its table's folder. No file moves. */
  private void relocate(Text path) throws IOException {
    PathResolver paths = context.warehouse().paths();
    if (statement.partition() == null) {
      if (!path.value().startsWith("/") && !Location.isQualified(path.value())) {
        throw DdlErrors.INVALID_DEFINITION.at(
            path.span(), "'" + path.value() + "' is not absolute. Write the table's whole path");
      }
      Location location = paths.resolve(path.value());
      // As in Hive, an unreachable file system fails here, and not in every later statement.
      var _ = context.warehouse().files().exists(location);
      edits.onTable(before -> before.withLocation(location.toString()));
      return;
    }
    Partition partition = PartitionSpecs.of(table, context).existing(statement.partition());
    PartitionChanges.checkNotArchived(table, partition);
    Location folder = paths.resolve(path.value(), Location.parse(table.storage().location()));
    edits.onPartition(partition, before -> before.withLocation(folder.toString()));
  }

  private void addColumns(ColumnChanges columns, Alteration.AddColumns change) {
    edits.onColumns(before -> columns.add(before, change), change.cascade());
    if (change.replace() && statement.partition() == null) {
      List<String> kept =
          Stream.concat(
                  change.columns().stream().map(column -> column.name().name()),
                  table.partitionColumns().stream().map(TableColumn::name))
              .toList();
      foreignKeys.redirectChildren(
          key -> Optional.of(key).filter(_ -> kept.containsAll(key.columns())), transaction);
    }
  }

  private void changeColumn(ColumnChanges columns, Alteration.ChangeColumn change) {
    ForeignKeys.Redirect renamed =
        ForeignKeys.toColumn(change.name().name(), change.definition().name().name());
    edits.onColumns(
        before -> foreignKeys.redirect(columns.change(before, change), renamed), change.cascade());
    if (statement.partition() == null) {
      foreignKeys.redirectChildren(renamed, transaction);
      GrantUpkeep.renamingColumn(
              table, change.name().name(), change.definition().name().name(), context.catalog())
          .forEach(transaction::change);
    }
  }

  private PartitionSpec requiredPartition() {
    if (statement.partition() == null) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.name().span(),
          "RENAME TO PARTITION needs a PARTITION clause after the table's name");
    }
    return statement.partition();
  }
}
