package dev.skep.session.ddl;

import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.schema.DdlErrors;
import dev.skep.session.schema.DdlSettings;
import dev.skep.session.schema.ForeignKeys;
import dev.skep.session.schema.HandledTables;
import dev.skep.session.schema.NewTables;
import dev.skep.session.schema.StorageClauses;
import dev.skep.session.schema.Transactions;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.PathResolver;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.StoredAs;
import dev.skep.syntax.tree.TableName;
import dev.skep.syntax.tree.Text;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Creates and drops tables, and drops views. */
final class Tables {
  private Tables() {}

  static void create(Definition.CreateTable statement, StatementContext context) {
    create(statement, () -> NewTables.build(statement, context), context);
  }

  static void createLikeFile(Definition.CreateTableLikeFile statement, StatementContext context) {
    create(
        statement.table(),
        () -> NewTables.withColumns(statement.table(), columnsOfFile(statement, context), context),
        context);
  }

  private static void create(
      Definition.CreateTable statement, Supplier<Table> table, StatementContext context) {
    try (Transaction transaction = Transactions.defining(statement.name(), context)) {
      if (!NewTables.isAlreadyThere(statement, context)) {
        Table created = table.get();
        transaction.table(created).create();
        HandledTables.create(created, transaction, context);
        transaction.commit();
      }
    }
  }

  private static List<TableColumn> columnsOfFile(
      Definition.CreateTableLikeFile statement, StatementContext context) {
    StorageFormat format =
        StorageClauses.format(
            new StoredAs.Named(statement.span(), statement.format()), context.settings());
    Text path = statement.path();
    PathResolver paths = context.warehouse().paths();
    try {
      FileStatus file =
          context.warehouse().files().dataFiles(paths.resolve(path.value())).stream()
              .findFirst()
              .orElseThrow(
                  () ->
                      DdlErrors.INVALID_DEFINITION.at(
                          path.span(),
                          "There is no file at "
                              + path.value()
                              + "."
                              + paths.hintForMissing(path.value())));
      return FileFormats.columnsOf(file, format, context.storageContext());
    } catch (IOException e) {
      throw FileErrors.of(e).at(path.span());
    }
  }

  static void drop(Definition.DropTable statement, StatementContext context) {
    drop(
        statement.name(),
        false,
        statement.ifExists(),
        statement.purge() ? Disposal.PURGE : Disposal.TRASH,
        context);
  }

  static void dropView(Definition.DropView statement, StatementContext context) {
    drop(statement.name(), true, statement.ifExists(), Disposal.TRASH, context);
  }

  private static void drop(
      TableName written,
      boolean view,
      boolean ifExists,
      Disposal disposal,
      StatementContext context) {
    var name = Lookups.name(written, context);
    Access access = new Access().define(name);
    ForeignKeys foreignKeys = new ForeignKeys(name, access, context.catalog());
    try (Transaction transaction = context.warehouse().begin(access)) {
      if (DdlSettings.mayBeMissing(ifExists, context) && context.catalog().table(name).isEmpty()) {
        return;
      }
      Table table = Lookups.table(written, context);
      if (table.isView() == view) {
        transaction.table(table).drop(disposal);
        HandledTables.drop(table, disposal, transaction, context);
        foreignKeys.redirectChildren(_ -> Optional.empty(), transaction);
        transaction.commit();
      } else if (!ifExists) {
        throw DdlErrors.INVALID_DEFINITION.at(
            written.span(),
            view
                ? "Cannot drop a base table with DROP VIEW"
                : "Cannot drop a view with DROP TABLE");
      }
    }
  }
}
