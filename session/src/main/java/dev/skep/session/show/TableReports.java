package dev.skep.session.show;

import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
import dev.skep.core.secret.Secrets;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.NamePatterns;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Inspection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SHOW TABLES, SHOW VIEWS, SHOW COLUMNS and SHOW TBLPROPERTIES. */
final class TableReports {
  private static final List<String> TABLE_TYPES =
      List.of("MANAGED_TABLE", "EXTERNAL_TABLE", "VIRTUAL_VIEW", "MATERIALIZED_VIEW");

  private static final ErrorCode UNKNOWN_TABLE_TYPE =
      ErrorCode.semantic("UNKNOWN_TABLE_TYPE", "'%s' is not a table type");

  private TableReports() {}

  /** Hive's name for the kind of table. */
  static String typeOf(Table table) {
    return switch (table.kind()) {
      case MANAGED -> "MANAGED_TABLE";
      case EXTERNAL -> "EXTERNAL_TABLE";
      case VIEW -> "VIRTUAL_VIEW";
    };
  }

  static String databaseOf(@Nullable Identifier written, StatementContext context) {
    if (written != null) {
      return Lookups.database(written, context).name();
    }
    // The current one may have been dropped.
    String current = context.currentDatabase();
    if (context.warehouse().catalog().database(current).isEmpty()) {
      throw CatalogErrors.DATABASE_NOT_FOUND.of(current);
    }
    return current;
  }

  static Report list(Inspection.ShowTables statement, StatementContext context) {
    String database = databaseOf(statement.database(), context);
    Predicate<String> pattern = NamePatterns.show(statement.pattern());
    String type = statement.tableType();
    if (type == null && !statement.extended()) {
      return Report.of("tab_name", context.catalog().tableNames(database).stream().filter(pattern));
    }
    if (type != null && !TABLE_TYPES.contains(type)) {
      throw UNKNOWN_TABLE_TYPE
          .at(statement.span(), type)
          .suggest(NearMiss.closest(type, TABLE_TYPES));
    }
    Stream<Table> tables =
        context.catalog().tables(database).stream()
            .filter(
                table ->
                    pattern.test(table.name().name())
                        && (type == null || typeOf(table).equals(type)));
    if (!statement.extended()) {
      return Report.of("tab_name", tables.map(table -> table.name().name()));
    }
    Report report = new Report("tab_name", "table_type");
    report.addPadded("# Table Name", "Table Type");
    tables.forEach(table -> report.addPadded(table.name().name(), typeOf(table)));
    return report;
  }

  static Report columns(Inspection.ShowColumns statement, StatementContext context) {
    Table table = Lookups.withEffectiveColumns(Lookups.table(statement.table(), context), context);
    Stream<String> names =
        table.allColumns().stream()
            .map(TableColumn::name)
            .filter(NamePatterns.glob(statement.pattern()));
    return Report.of("field", (statement.sorted() ? names.sorted() : names).map(Report::pad));
  }

  static Report properties(Inspection.ShowProperties statement, StatementContext context) {
    Table table = Lookups.table(statement.table(), context);
    Report report = new Report("prpt_name", "prpt_value");
    String key = statement.key();
    if (key == null) {
      ShownProperties.declared(table.properties()).forEach(report::add);
    } else if (table.properties().containsKey(key)) {
      report.add(key, Secrets.BY_FORM.shown(key, table.properties().get(key)));
    } else {
      report.add("Table " + table.name() + " does not have property: " + key);
    }
    return report;
  }
}
