package dev.skep.session.check;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.SkepException;
import dev.skep.session.ddl.Databases;
import dev.skep.session.ddl.Definitions;
import dev.skep.session.lookup.Analyzers;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.Targets;
import dev.skep.session.query.DataStatements;
import dev.skep.session.schema.NewTables;
import dev.skep.session.schema.Transactions;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.StorageStatement;
import dev.skep.syntax.tree.TableName;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Does as much of one session's statements as takes no rows: it plans, and changes the catalog. */
final class Rehearsal {
  private final Set<dev.skep.catalog.TableName> created = new HashSet<>();

  void analyze(DataStatement statement, StatementContext context) {
    switch (statement) {
      case DataStatement.Prepare _ -> DataStatements.run(statement, context);
      case DataStatement.Explain explain -> {
        if (explain.statement() instanceof DataStatement explained
            && !(explained instanceof DataStatement.Prepare
                || explained instanceof DataStatement.Explain)) {
          DataStatements.rehearse(explained, context);
        }
      }
      case DataStatement.CreateTableAs create -> {
        DataStatements.rehearse(create, context);
        createEmpty(create, context);
      }
      case DataStatement.Fetch _, DataStatement.Insert _, DataStatement.Execute _ ->
          DataStatements.rehearse(statement, context);
    }
  }

  private void createEmpty(DataStatement.CreateTableAs statement, StatementContext context) {
    Definition.CreateTable definition = statement.table();
    Table table =
        NewTables.build(
            definition,
            Analyzers.of(context).columnsOf(statement.query()).stream()
                .map(column -> new TableColumn(column.name(), column.type()))
                .toList(),
            context);
    makeRoom(definition, context);
    if (!NewTables.isAlreadyThere(definition, context)) {
      Transactions.commit(new CatalogChange.CreateTable(table), context);
    }
  }

  void define(Definition statement, StatementContext context) throws IOException {
    switch (statement) {
      case Definition.Analyze _, Definition.Truncate _, Definition.CreateTableLikeFile _ -> {
        // These read or write files.
        return;
      }
      case Definition.CreateTable create -> makeRoom(create, context);
      case Definition.CreateView create when !create.ifNotExists() ->
          makeRoom(create.name(), context);
      default -> {}
    }
    try {
      Definitions.run(statement, context);
    } catch (SkepException failure) {
      // Another script may have made it, or a use of it before this statement.
      if (!failure.code().equals(CatalogErrors.DATABASE_EXISTS)
          && !failure.code().equals(CatalogErrors.STORED_FUNCTION_EXISTS)) {
        throw failure;
      }
    }
  }

  private void makeRoom(Definition.CreateTable create, StatementContext context) {
    if (!create.ifNotExists()
        && !create.modifiers().contains(Definition.CreateTable.Modifier.TEMPORARY)) {
      makeRoom(create.name(), context);
    }
  }

  /** Two scripts that create the same table need never run on one warehouse, so the later wins. */
  private void makeRoom(TableName written, StatementContext context) {
    var name = Lookups.name(written, context);
    if (created.add(name)
        && context.catalog().table(name).filter(table -> !table.temporary()).isPresent()) {
      Transactions.commit(new CatalogChange.DropTable(name), context);
    }
  }

  static void ensureDatabase(Identifier name, StatementContext context) {
    Databases.create(
        new Definition.CreateDatabase(name.span(), name, true, null, null, null, Map.of()),
        context);
  }

  static void load(StorageStatement.Load load, StatementContext context) {
    Table table = Targets.table(load.table(), "LOAD DATA", context);
    PartitionSpec partition = load.partition();
    if (partition != null
        && partition.entries().stream().allMatch(entry -> entry.value() != null)) {
      var _ = Targets.partitionValues(table, partition, load.span(), context);
    }
  }
}
