package dev.skep.session.query;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.planner.analyzer.AnalyzedQuery;
import dev.skep.planner.analyzer.Analyzer;
import dev.skep.planner.analyzer.InsertTarget;
import dev.skep.session.schema.HandledTables;
import dev.skep.session.schema.NewTables;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.TableChanges;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Text;
import java.io.IOException;
import java.util.Optional;

/** The table of CREATE TABLE … AS, which comes to be together with its rows. */
final class NewTableTarget implements Target {
  private static final ErrorCode LOCATION_NOT_EMPTY =
      ErrorCode.semantic(
          "LOCATION_NOT_EMPTY",
          10304,
          "CREATE-TABLE-AS-SELECT cannot create table with location to a non-empty directory: %s");

  private final Definition.CreateTable definition;
  private final Table table;
  private final TableTarget rows;
  private final StatementContext context;

  private NewTableTarget(
      Definition.CreateTable definition, InsertTarget.IntoTable target, StatementContext context) {
    this.definition = definition;
    this.table = target.table();
    this.rows = new TableTarget(target, context);
    this.context = context;
  }

  static NewTableTarget analyze(
      DataStatement.CreateTableAs statement, Analyzer analyzer, StatementContext context) {
    InsertTarget.IntoTable target =
        analyzer.createTableAs(
            statement,
            columns ->
                NewTables.build(
                    statement.table(),
                    columns.stream()
                        .map(column -> new TableColumn(column.name(), column.type()))
                        .toList(),
                    context));
    return new NewTableTarget(statement.table(), target, context);
  }

  @Override
  public AnalyzedQuery query() {
    return rows.query();
  }

  @Override
  public void declare(Access access) {
    access.create(table);
  }

  @Override
  public Optional<Staged> stage(Transaction transaction) {
    if (NewTables.isAlreadyThere(definition, context)) {
      return Optional.empty();
    }
    Text location = definition.location();
    if (location != null && hasFiles()) {
      throw LOCATION_NOT_EMPTY.at(location.span(), table.storage().location());
    }
    TableChanges changes = transaction.table(table);
    changes.create();
    HandledTables.create(table, transaction, context);
    return Optional.of(rows.stage(changes, transaction));
  }

  private boolean hasFiles() {
    try {
      return !context
          .warehouse()
          .files()
          .dataFiles(Location.parse(table.storage().location()))
          .isEmpty();
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  @Override
  public String toString() {
    return "Create table " + table.name();
  }
}
