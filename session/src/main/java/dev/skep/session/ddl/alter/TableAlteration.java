package dev.skep.session.ddl.alter;

import com.google.common.collect.Lists;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Protection;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.catalog.access.GrantUpkeep;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
import dev.skep.planner.analyzer.PartitionClause;
import dev.skep.session.ddl.ConstraintRules;
import dev.skep.session.ddl.Databases;
import dev.skep.session.ddl.DdlErrors;
import dev.skep.session.ddl.ForeignKeys;
import dev.skep.session.ddl.HandledTables;
import dev.skep.session.ddl.Names;
import dev.skep.session.ddl.PropertyMaps;
import dev.skep.session.ddl.TableRules;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.lookup.Targets;
import dev.skep.session.state.StatementContext;
import dev.skep.session.statistics.Statistics;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.format.Layout;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.PathResolver;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.Text;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** One ALTER TABLE or ALTER VIEW, from its locks to its commit. */
public final class TableAlteration {
  private static final ErrorCode PROPERTY_NOT_FOUND =
      ErrorCode.semantic(
          "PROPERTY_NOT_FOUND",
          10215,
          "%s has no property '%s'. If that is expected, write UNSET TBLPROPERTIES IF EXISTS");

  private final Definition.AlterTable statement;
  private final StatementContext context;
  private final Transaction transaction;
  private final Table table;
  private final ForeignKeys foreignKeys;

  private TableAlteration(
      Definition.AlterTable statement,
      StatementContext context,
      Transaction transaction,
      ForeignKeys foreignKeys) {
    this.foreignKeys = foreignKeys;
    this.statement = statement;
    this.context = context;
    this.transaction = transaction;
    this.table = Lookups.table(statement.name(), context);
  }

  public static void run(Definition.AlterTable statement, StatementContext context) {
    Access access = new Access().define(Lookups.name(statement.name(), context));
    switch (statement.change()) {
      case Alteration.Rename rename -> access.define(Lookups.name(rename.to(), context));
      case Alteration.ExchangePartitions exchange ->
          access.define(Lookups.name(exchange.source(), context));
      default -> {}
    }
    ForeignKeys foreignKeys =
        new ForeignKeys(Lookups.name(statement.name(), context), access, context.catalog());
    try (Transaction transaction = context.warehouse().begin(access)) {
      new TableAlteration(statement, context, transaction, foreignKeys).declare();
      transaction.commit();
    }
  }

  private void declare() {
    checkKind();
    HandledTables.checkAlteration(table, statement);
    ColumnChanges columns = new ColumnChanges(table, context);
    StorageChanges storage = new StorageChanges(context);
    PartitionChanges partitions = new PartitionChanges(table, transaction, context);
    switch (statement.change()) {
      case Alteration.Rename rename -> rename(rename);
      case Alteration.SetOwner set ->
          editTable(before -> before.withOwner(Databases.owner(set.owner())));
      case Alteration.SetProperties set -> editEither(before -> set(before, set.properties()));
      case Alteration.UnsetProperties unset -> editEither(before -> unset(before, unset));
      case Alteration.Protect protect -> editEither(before -> protect(before, protect));
      case Alteration.UpdateStatistics update ->
          editEither(before -> Statistics.update(before, update, context));
      case Alteration.AddColumns add ->
          editColumns(before -> columns.add(before, add), add.cascade());
      case Alteration.ChangeColumn change -> changeColumn(columns, change);
      case Alteration.UpdateColumns update -> editColumns(columns::update, update.cascade());
      case Alteration.ChangePartitionColumn change ->
          editTable(_ -> columns.changePartitionColumn(change.definition()));
      case Alteration.AddConstraint add ->
          editTable(before -> ConstraintRules.add(before, List.of(add.constraint()), context));
      case Alteration.DropConstraint drop ->
          editTable(before -> ConstraintRules.drop(before, drop.name()));
      case Alteration.SetLocation set -> relocate(set.location());
      case Alteration.SetFileFormat set -> editEither(before -> storage.setFormat(before, set));
      case Alteration.SetSerDe set -> editEither(before -> storage.setSerDe(before, set));
      case Alteration.UnsetSerDeProperties unset ->
          editEither(before -> StorageChanges.unsetSerDeProperties(before, unset));
      case Alteration.SetBuckets set -> editOne(before -> StorageChanges.setBuckets(before, set));
      case Alteration.SetBucketCount set ->
          editOne(before -> StorageChanges.setBucketCount(before, set.count()));
      case Alteration.NotSorted _ -> editOne(StorageChanges::unsort);
      case Alteration.SetSkew set -> editTable(before -> StorageChanges.setSkew(before, set));
      case Alteration.NotStoredAsDirectories _ -> editTable(StorageChanges::unsetSkewDirectories);
      case Alteration.SetSkewedLocations set ->
          editOne(before -> storage.setSkewedLocations(before, set));
      case Alteration.Touch touch when touch.partitions().isEmpty() ->
          editOne(UnaryOperator.identity());
      case Alteration.Touch touch -> partitions.touch(touch.partitions());
      case Alteration.AddPartitions add -> whole(() -> partitions.add(add));
      case Alteration.DropPartitions drop -> whole(() -> partitions.drop(drop));
      case Alteration.ExchangePartitions exchange -> whole(() -> partitions.exchange(exchange));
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

  private void rename(Alteration.Rename rename) {
    checkNoPartition();
    TableName name = Lookups.name(rename.to(), context);
    if (name.equals(table.name())) {
      return;
    }
    Names.check(rename.to().table(), "table", context.settings());
    Lookups.database(name.database(), rename.to().span(), context);
    if (context
        .catalog()
        .table(name)
        .filter(other -> other.temporary() == table.temporary())
        .isPresent()) {
      throw CatalogErrors.TABLE_EXISTS.at(rename.to().span(), name);
    }
    foreignKeys.redirectChildren(ForeignKeys.toTable(name), transaction);
    Table renamed =
        foreignKeys
            .redirect(table, ForeignKeys.toTable(name))
            .withName(name)
            .withProperties(PropertyMaps.modified(table.properties(), context));
    if (isInUsualFolder()) {
      moveTo(renamed, rename);
    } else {
      transaction.change(new CatalogChange.AlterTable(table.name(), renamed));
    }
  }

  /** Only a managed table in its usual place takes its folder along to a new name. */
  private boolean isInUsualFolder() {
    return table.kind() == Table.Kind.MANAGED
        && !table.temporary()
        && context.warehouse().defaultLocation(table).toString().equals(table.storage().location());
  }

  private void moveTo(Table renamed, Alteration.Rename rename) {
    Location from = Location.parse(table.storage().location());
    Location to = context.warehouse().locationForNew(renamed);
    if (folderExists(to)) {
      throw DdlErrors.INVALID_DEFINITION.at(
          rename.to().span(),
          "The new name's folder, " + to + ", already exists. Move or remove it first");
    }
    if (!transaction.table(table).moveFolder(List.of(), to)) {
      transaction.change(new CatalogChange.AlterTable(table.name(), renamed));
      return;
    }
    transaction.change(
        new CatalogChange.AlterTable(table.name(), renamed.withLocation(to.toString())));
    for (Partition partition : context.catalog().partitions(table.name())) {
      PartitionChanges.checkNotArchived(table, partition);
      Location folder = Location.parse(partition.storage().location());
      if (from.contains(folder)) {
        transaction.change(
            new CatalogChange.PutPartition(
                renamed.name(),
                partition.withLocation(to.child(from.relativize(folder)).toString())));
      }
    }
  }

  private boolean folderExists(Location folder) {
    try {
      return context.warehouse().files().exists(folder);
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  /** A partition's relative path starts at its table's folder. No file moves. */
  private void relocate(Text path) {
    PathResolver paths = context.warehouse().paths();
    if (statement.partition() == null) {
      if (!path.value().startsWith("/") && !Location.isQualified(path.value())) {
        throw DdlErrors.INVALID_DEFINITION.at(
            path.span(), "'" + path.value() + "' is not absolute. Write the table's whole path");
      }
      editTable(before -> before.withLocation(paths.resolve(path.value()).toString()));
      return;
    }
    Partition partition = PartitionSpecs.of(table, context).existing(statement.partition());
    PartitionChanges.checkNotArchived(table, partition);
    Location folder = paths.resolve(path.value(), Location.parse(table.storage().location()));
    editPartition(partition, before -> before.withLocation(folder.toString()));
  }

  private static Table set(Table before, Map<String, String> properties) {
    Statistics.checkCounts(properties);
    return before.withProperties(PropertyMaps.merge(before.properties(), properties));
  }

  private static Table unset(Table before, Alteration.UnsetProperties unset) {
    for (Text key : unset.keys()) {
      if (!unset.ifExists() && !before.properties().containsKey(key.value())) {
        throw PROPERTY_NOT_FOUND
            .at(key.span(), before.name(), key.value())
            .suggest(NearMiss.closest(key.value(), before.properties().keySet()));
      }
    }
    return before.withProperties(
        PropertyMaps.without(before.properties(), Lists.transform(unset.keys(), Text::value)));
  }

  private static Table protect(Table before, Alteration.Protect protect) {
    Protection old = Protection.of(before.properties());
    boolean on = protect.enable();
    Protection changed =
        switch (protect.mode()) {
          case OFFLINE -> new Protection(old.noDrop(), old.noDropCascade(), on);
          case NO_DROP -> new Protection(on, false, old.offline());
          case NO_DROP_CASCADE -> new Protection(on, on, old.offline());
        };
    return before.withProperties(changed.applyTo(before.properties()));
  }

  private void changeColumn(ColumnChanges columns, Alteration.ChangeColumn change) {
    ForeignKeys.Redirect renamed =
        ForeignKeys.toColumn(change.name().name(), change.definition().name().name());
    editColumns(
        before -> foreignKeys.redirect(columns.change(before, change), renamed), change.cascade());
    if (statement.partition() == null) {
      foreignKeys.redirectChildren(renamed, transaction);
      GrantUpkeep.renamingColumn(
              table, change.name().name(), change.definition().name().name(), context.catalog())
          .forEach(transaction::change);
    }
  }

  private void editColumns(UnaryOperator<Table> edit, boolean cascade) {
    UnaryOperator<Table> onEffective =
        before -> {
          // A partition takes its SerDe's schema from the table's properties.
          List<TableColumn> effective =
              Lookups.withEffectiveColumns(before.withProperties(table.properties()), context)
                  .columns();
          return edit.apply(
              before
                  .withColumns(effective)
                  .withProperties(Statistics.withoutColumns(before.properties())));
        };
    String now = Long.toString(context.startTime().toEpochMilli());
    if (cascade) {
      checkNoPartition();
    }
    if (statement.partition() != null) {
      editEither(onEffective);
      transaction.change(
          new CatalogChange.AlterTable(table.withProperty(PropertyMaps.COLUMNS_CHANGED, now)));
      return;
    }
    Table after = onEffective.apply(table).withProperty(PropertyMaps.COLUMNS_CHANGED, now);
    editTable(_ -> after);
    new ColumnChanges(table, context).checkTypesStayReadable(after);
    if (cascade) {
      for (Partition partition : context.catalog().partitions(table.name())) {
        transaction.change(
            new CatalogChange.PutPartition(table.name(), partition.withColumns(after.columns())));
      }
    }
  }

  private void editTable(UnaryOperator<Table> edit) {
    checkNoPartition();
    Table after = validated(table, edit);
    if (!after.isView() && !Layout.of(after).equals(Layout.of(table))) {
      // The SerDe checks its properties and the columns' types when it is asked for its columns.
      Lookups.withEffectiveColumns(after, context);
    }
    transaction.change(
        new CatalogChange.AlterTable(
            after.withProperties(PropertyMaps.modified(after.properties(), context))));
  }

  /** Edits the table, or the one partition that the statement names. */
  private void editOne(UnaryOperator<Table> edit) {
    if (statement.partition() == null) {
      editTable(edit);
    } else {
      editPartition(PartitionSpecs.of(table, context).existing(statement.partition()), edit);
    }
  }

  /** Edits the table, or all the partitions that a PARTITION clause with open columns matches. */
  private void editEither(UnaryOperator<Table> edit) {
    PartitionSpec spec = statement.partition();
    PartitionSpecs specs = PartitionSpecs.of(table, context);
    if (spec == null || specs.isComplete(spec)) {
      editOne(edit);
      return;
    }
    if (!context.settings().get(PartitionClause.DYNAMIC)) {
      throw DdlErrors.INVALID_DEFINITION.at(
          spec.span(),
          "Dynamic partition is disabled. Give each partition column a value, or SET "
              + PartitionClause.DYNAMIC.key()
              + "=true");
    }
    Targets.partitions(table, spec, context).forEach(partition -> editPartition(partition, edit));
  }

  /** Shows the partition to the edit as if it were a table, so that each edit is written once. */
  private void editPartition(Partition partition, UnaryOperator<Table> edit) {
    Table before =
        table
            .withColumns(partition.columns())
            .withStorage(partition.storage())
            .withProperties(partition.properties());
    Table after = validated(before, edit);
    if (statement.change() instanceof Alteration.ChangeColumn change
        && !change.constraints().isEmpty()) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.span(), "A constraint belongs to the whole table, not to a partition");
    }
    transaction.change(
        new CatalogChange.PutPartition(
            table.name(),
            partition
                .withColumns(after.columns())
                .withStorage(after.storage())
                .withProperties(PropertyMaps.modified(after.properties(), context))));
  }

  private Table validated(Table before, UnaryOperator<Table> edit) {
    Table after = TableRules.validated(edit.apply(before));
    context.guard().ifPresent(guard -> guard.definitions().checkChange(before, after));
    return after;
  }

  private void whole(Runnable change) {
    checkNoPartition();
    change.run();
  }

  private void checkNoPartition() {
    if (statement.partition() != null) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.partition().span(),
          "This change applies to the whole table, so it takes no PARTITION clause here");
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
