package dev.skep.session.access.guard;

import static dev.skep.catalog.access.Privilege.ALTER;
import static dev.skep.catalog.access.Privilege.CREATE;
import static dev.skep.catalog.access.Privilege.DELETE;
import static dev.skep.catalog.access.Privilege.DROP;
import static dev.skep.catalog.access.Privilege.INDEX;
import static dev.skep.catalog.access.Privilege.INSERT;
import static dev.skep.catalog.access.Privilege.LOCK;
import static dev.skep.catalog.access.Privilege.SELECT;
import static dev.skep.catalog.access.Privilege.UPDATE;
import static dev.skep.session.access.AccessErrors.ADMIN_ONLY;
import static java.util.Objects.requireNonNull;

import dev.skep.catalog.Table;
import dev.skep.catalog.access.Privilege;
import dev.skep.core.error.SkepException;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.show.TableDescription;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.AccessStatement;
import dev.skep.syntax.tree.Command;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Destination;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Inspection;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.StorageStatement;
import dev.skep.syntax.tree.StoredAs;
import dev.skep.syntax.tree.TableName;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What each statement demands of a user who is no admin. No switch here has a default, so a new
 * statement does not compile until it has its demands. A name that means nothing passes, for the
 * statement to fail on. What a query reads is for {@link ReadChecks}, and what a new or altered
 * table holds for {@link DefinitionChecks}.
 */
final class StatementChecks {
  private final Guard guard;
  private final StatementContext context;
  private final TableChecks tables;
  private final PathChecks paths;

  StatementChecks(Guard guard, StatementContext context) {
    this.guard = guard;
    this.context = context;
    tables = guard.tables();
    paths = guard.paths();
  }

  void check(Statement statement) {
    switch (statement) {
      case DataStatement data -> checkData(data);
      case Definition definition -> checkDefinition(definition);
      case Inspection inspection -> checkInspection(inspection);
      case StorageStatement storage -> checkStorage(storage);
      case Command command -> checkCommand(command);
      // The first check their own demands, which depend on the grants that they change.
      case AccessStatement _, Statement.Unsupported _ -> {}
    }
  }

  private void checkData(DataStatement statement) {
    switch (statement) {
      case DataStatement.Fetch _, DataStatement.Execute _ -> {}
      case DataStatement.Insert insert ->
          insert.branches().forEach(branch -> checkDestination(branch.destination()));
      case DataStatement.CreateTableAs create -> checkCreation(create.table());
      case DataStatement.Prepare prepare -> checkData(prepare.statement());
      case DataStatement.Explain explain -> {
        context.reads().showPlan();
        check(explain.statement());
      }
    }
  }

  /** The exact check of a table comes with the plan, which knows the partitions. */
  private void checkDestination(Destination destination) {
    switch (destination) {
      case Destination.Table into -> on(into.name(), tables::requireVisible);
      case Destination.Directory into when into.local() ->
          throw ADMIN_ONLY.at(into.span(), "write to a LOCAL directory");
      case Destination.Directory into when into.overwrite() ->
          paths.require(into.path(), INSERT, DELETE);
      case Destination.Directory into -> paths.require(into.path(), INSERT);
    }
  }

  private void checkDefinition(Definition statement) {
    switch (statement) {
      case Definition.Use use -> tables.requireVisible(use.database().name());
      case Definition.CreateDatabase create -> guard.definitions().checkNew(create);
      case Definition.AlterDatabase alter -> {
        if (alter.owner() != null) {
          throw ADMIN_ONLY.of("change the owner of a database");
        }
        tables.requireOnDatabase(alter.name().name(), ALTER);
        paths.requireLocation(alter.location());
        paths.requireLocation(alter.managedLocation());
      }
      case Definition.DropDatabase drop -> {
        tables.requireOnDatabase(drop.name().name(), DROP);
        context.catalog().tables(drop.name().name()).forEach(tables::requireDrop);
      }
      case Definition.CreateTable create -> checkCreation(create);
      case Definition.CreateTableLikeFile create -> {
        checkCreation(create.table());
        paths.require(create.path(), SELECT);
      }
      case Definition.AlterTable alter ->
          on(alter.name(), table -> new AlterationChecks(guard, table, context).check(alter));
      case Definition.DropTable drop -> on(drop.name(), tables::requireDrop);
      case Definition.DropView drop -> require(drop.name(), DROP);
      case Definition.Truncate truncate ->
          requireOnPartitions(truncate.name(), truncate.partition(), DELETE);
      case Definition.Analyze analyze -> {
        requireOnPartitions(analyze.name(), analyze.partition(), SELECT);
        requireOnPartitions(analyze.name(), analyze.partition(), INSERT, ALTER);
      }
      case Definition.CreateView create
          when create.orReplace() && find(create.name()).isPresent() ->
          require(create.name(), ALTER);
      case Definition.CreateView create ->
          tables.requireOnDatabase(databaseOf(create.name()), CREATE);
      case Definition.RedefineView redefine -> require(redefine.name(), ALTER);
      // Such a macro could get a call of the real function into the text of a CHECK.
      case Definition.CreateMacro create when ReadChecks.reachesHost(create.name().name()) ->
          throw ADMIN_ONLY.at(create.name().span(), "name a macro " + create.name());
      case Definition.CreateFunction _ -> throw ADMIN_ONLY.of("create a function");
      case Definition.DropFunction drop when !drop.temporary() ->
          throw ADMIN_ONLY.of("drop a function");
      case Definition.CreateMacro _,
          Definition.DropMacro _,
          Definition.DropFunction _,
          Definition.ReloadFunctions _ -> {}
    }
  }

  private void checkCreation(Definition.CreateTable create) {
    if (create.modifiers().contains(Definition.CreateTable.Modifier.TEMPORARY)) {
      tables.requireVisible(databaseOf(create.name()));
    } else {
      tables.requireOnDatabase(databaseOf(create.name()), CREATE);
    }
    if (create.storedAs() instanceof StoredAs.Handler handler) {
      throw ADMIN_ONLY.at(handler.span(), "use a storage handler");
    }
    if (create.like() != null) {
      require(create.like(), SELECT);
    }
    paths.requireLocation(create.location());
    guard.definitions().checkReferences(create.constraints());
  }

  /** These also run on the visible catalog, so a list needs no check. */
  private void checkInspection(Inspection statement) {
    switch (statement) {
      case Inspection.ShowDatabases _,
          Inspection.ShowFunctions _,
          Inspection.DescribeFunction _ -> {}
      case Inspection.ShowTables show -> requireVisible(show.database());
      case Inspection.ShowTableStatus show -> requireVisible(show.database());
      case Inspection.DescribeDatabase describe -> requireVisible(describe.database());
      case Inspection.ShowCreateDatabase show -> requireVisible(show.database());
      case Inspection.ShowColumns show -> on(show.table(), tables::requireVisible);
      case Inspection.ShowPartitions show -> on(show.table(), tables::requireVisible);
      case Inspection.ShowProperties show -> require(show.table(), SELECT);
      case Inspection.ShowCreateTable show -> require(show.table(), SELECT);
      case Inspection.DescribeTable describe -> {
        TableName name = TableDescription.tableNamed(describe, context.withVisibleCatalog());
        on(name, tables::requireVisible);
        if (describe.detail() != Inspection.Detail.PLAIN) {
          require(name, SELECT);
          if (describe.partition() != null) {
            requireOnPartitions(name, describe.partition(), SELECT);
          }
        }
      }
    }
  }

  private void checkStorage(StorageStatement statement) {
    switch (statement) {
      case StorageStatement.Load load -> checkLoad(load);
      case StorageStatement.Export export -> {
        requireOnPartitions(export.table(), export.partition(), SELECT);
        paths.require(export.path(), INSERT);
      }
      case StorageStatement.Import request -> {
        paths.require(request.path(), SELECT);
        // An external table with no LOCATION takes the export's folder for its own.
        paths.requireLocation(
            request.external() && request.location() == null ? request.path() : request.location());
      }
      case StorageStatement.Repair repair ->
          on(repair.table(), table -> checkRepair(repair, table));
      case StorageStatement.Archive archive ->
          requireRewrite(archive.table(), archive.partitions());
      case StorageStatement.Unarchive unarchive ->
          requireRewrite(unarchive.table(), unarchive.partitions());
      case StorageStatement.Concatenate concatenate ->
          requireOnPartitions(concatenate.table(), concatenate.partition(), ALTER, UPDATE);
      case StorageStatement.CreateIndex create -> require(create.table(), INDEX, ALTER);
      case StorageStatement.RebuildIndex rebuild -> require(rebuild.table(), INDEX, ALTER);
      case StorageStatement.SetIndexProperties set -> require(set.table(), INDEX, ALTER);
      case StorageStatement.DropIndex drop -> require(drop.table(), INDEX, ALTER);
      case StorageStatement.ShowIndexes show -> require(show.table(), SELECT, INDEX);
      case StorageStatement.Lock lock -> checkLock(lock.target());
      case StorageStatement.Unlock unlock -> requireVisible(unlock.target());
      case StorageStatement.ShowLocks show -> requireVisible(show.target());
      // These two see only the entries that the user owns.
      case StorageStatement.ShowTrash _ -> {}
      case StorageStatement.Undrop undrop ->
          find(undrop.table())
              .ifPresentOrElse(
                  table -> tables.checkInsert(table, List.of(), true),
                  () -> tables.requireOnDatabase(databaseOf(undrop.table()), CREATE));
    }
  }

  private void checkLoad(StorageStatement.Load load) {
    if (load.local()) {
      throw ADMIN_ONLY.at(load.path().span(), "load LOCAL files");
    }
    PartitionSpec spec = load.partition();
    on(
        load.table(),
        table -> {
          tables.requireVisible(table);
          boolean dynamic = spec == null || !PartitionSpecs.of(table, context).isComplete(spec);
          tables.checkInsert(table, tables.filter(table, spec), dynamic, load.overwrite());
        });
    paths.requireMatches(load.path(), SELECT, DELETE);
  }

  private void checkRepair(StorageStatement.Repair repair, Table table) {
    tables.require(table, INSERT, ALTER);
    // Even a report names every partition.
    tables.requireOnPartitions(table, (PartitionSpec) null, INSERT, ALTER);
    if (repair.repair()
        && (repair.drop() || table.properties().containsKey("partition.retention.period"))) {
      tables.requireOnPartitions(table, (PartitionSpec) null, DELETE, DROP);
    }
  }

  private void checkLock(StorageStatement.LockTarget target) {
    if (target.table() != null) {
      require(target.table(), LOCK);
    } else {
      tables.requireOnDatabase(requireNonNull(target.database()).name(), LOCK);
    }
  }

  private void checkCommand(Command command) {
    switch (command) {
      case Command.Shell _ -> throw ADMIN_ONLY.of("run a shell command");
      case Command.Dfs _ -> throw ADMIN_ONLY.of("use dfs");
      case Command.RunScript _ -> throw ADMIN_ONLY.of("source a file of the server's");
      case Command.AddResources _, Command.ListResources _, Command.DeleteResources _ ->
          throw ADMIN_ONLY.of("add, list or delete files, jars and archives");
      // The configuration guards itself, since variables and connections reach it too.
      case Command.Assign _,
          Command.ShowSetting _,
          Command.ListSettings _,
          Command.Reset _,
          Command.Quit _ -> {}
    }
  }

  private void requireRewrite(TableName name, List<PartitionSpec> specs) {
    on(name, tables::requireVisible);
    specs.forEach(spec -> requireOnPartitions(name, spec, ALTER, UPDATE));
  }

  private void requireVisible(@Nullable Identifier database) {
    if (database != null) {
      tables.requireVisible(database.name());
    }
  }

  private void requireVisible(StorageStatement.@Nullable LockTarget target) {
    if (target != null && target.table() != null) {
      on(target.table(), tables::requireVisible);
    } else if (target != null) {
      requireVisible(target.database());
    }
  }

  private void require(TableName name, Privilege... anyOf) {
    on(name, table -> tables.require(table, anyOf));
  }

  private void requireOnPartitions(
      TableName name, @Nullable PartitionSpec spec, Privilege... anyOf) {
    on(name, table -> tables.requireOnPartitions(table, spec, anyOf));
  }

  private void on(TableName name, Consumer<Table> check) {
    try {
      find(name).ifPresent(check);
    } catch (SkepException failure) {
      throw failure.at(name.span());
    }
  }

  private Optional<Table> find(TableName name) {
    return context.catalog().table(Lookups.name(name, context));
  }

  private String databaseOf(TableName name) {
    return name.databaseOr(context.currentDatabase());
  }
}
