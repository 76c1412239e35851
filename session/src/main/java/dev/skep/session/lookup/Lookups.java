package dev.skep.session.lookup;

import com.google.common.collect.Lists;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Database;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Span;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.format.FileFormats;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Principal;
import java.util.List;

/** Finds what a statement names, or fails at the name with the nearest one that exists. */
public final class Lookups {
  public static final ErrorCode INVALID_COLUMN =
      ErrorCode.semantic("INVALID_COLUMN", 10002, "Invalid column reference '%s'");

  private Lookups() {}

  /** The full name, in the current database unless it gives another. */
  public static TableName name(dev.skep.syntax.tree.TableName written, StatementContext context) {
    return new TableName(written.databaseOr(context.currentDatabase()), written.table().name());
  }

  /** A table or view, with the columns that the catalog holds. */
  public static Table table(dev.skep.syntax.tree.TableName written, StatementContext context) {
    TableName name = name(written, context);
    return context.catalog().table(name).orElseThrow(() -> missing(name, written.span(), context));
  }

  private static SkepException missing(TableName name, Span span, StatementContext context) {
    return CatalogErrors.TABLE_NOT_FOUND
        .at(span, name)
        .suggest(
            NearMiss.closest(name.name(), context.visibleCatalog().tableNames(name.database())));
  }

  public static Database database(Identifier name, StatementContext context) {
    return database(name.name(), name.span(), context);
  }

  public static Database database(String name, Span span, StatementContext context) {
    return context
        .catalog()
        .database(name)
        .orElseThrow(
            () ->
                CatalogErrors.DATABASE_NOT_FOUND
                    .at(span, name)
                    .suggest(NearMiss.closest(name, context.visibleCatalog().databaseNames())));
  }

  /** The position of a column. */
  public static int column(Identifier name, List<TableColumn> columns) {
    List<String> names = Lists.transform(columns, TableColumn::name);
    int index = names.indexOf(name.name());
    if (index < 0) {
      throw INVALID_COLUMN.at(name.span(), name).suggest(NearMiss.closest(name.name(), names));
    }
    return index;
  }

  /** The names of columns that must all exist. */
  public static List<String> columnNames(List<Identifier> names, List<TableColumn> columns) {
    return names.stream().map(name -> columns.get(column(name, columns)).name()).toList();
  }

  /** The table with the columns that its SerDe defines, as an Avro schema does. */
  public static Table withEffectiveColumns(Table table, StatementContext context) {
    List<TableColumn> columns = definedColumns(table, context);
    // Queries see OpenCSV's columns as strings, but Hive stores and describes the declared ones.
    return table.storage().format().serde().endsWith(".OpenCSVSerde")
        ? table
        : table.withColumns(columns);
  }

  /** The table's stored columns as queries see them. */
  public static List<TableColumn> definedColumns(Table table, StatementContext context) {
    context.guard().ifPresent(guard -> guard.paths().checkSchemaFile(table));
    return FileFormats.columns(table, context.storageContext());
  }

  public static Owner owner(Principal principal) {
    return new Owner(principal.name().text(), Owner.Kind.valueOf(principal.kind().name()));
  }
}
