package dev.skep.session.show;

import com.google.common.base.Strings;
import dev.skep.catalog.Database;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.NamePatterns;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.token.StringLiterals;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Inspection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** SHOW DATABASES, DESCRIBE DATABASE and SHOW CREATE DATABASE. */
final class DatabaseReports {
  private DatabaseReports() {}

  static Report list(Inspection.ShowDatabases statement, StatementContext context) {
    return Report.of(
        "database_name",
        context.catalog().databaseNames().stream().filter(NamePatterns.show(statement.pattern())));
  }

  static Report describe(Inspection.DescribeDatabase statement, StatementContext context) {
    Database database = Lookups.database(statement.database(), context);
    Map<String, String> cells = new LinkedHashMap<>();
    cells.put("db_name", database.name());
    cells.put("comment", Strings.nullToEmpty(database.comment()));
    cells.put("location", context.warehouse().locationOf(database).toString());
    cells.put("managedlocation", Strings.nullToEmpty(database.managedLocation()));
    cells.put("owner_name", database.owner().name());
    cells.put("owner_type", database.owner().kind().name());
    cells.put("connector_name", "");
    cells.put("remote_dbname", "");
    if (statement.extended()) {
      cells.put(
          "parameters",
          database.properties().isEmpty()
              ? ""
              : ShownProperties.visible(database.properties()).toString());
    }
    Report report = new Report(cells.keySet().toArray(String[]::new));
    report.add(cells.values().toArray(String[]::new));
    return report;
  }

  static Report definition(Inspection.ShowCreateDatabase statement, StatementContext context) {
    Database database = Lookups.database(statement.database(), context);
    StringJoiner text =
        new StringJoiner("\n").add("CREATE DATABASE " + Identifier.quote(database.name()));
    if (database.comment() != null) {
      text.add("COMMENT\n  " + StringLiterals.quote(database.comment()));
    }
    text.add(
        "LOCATION\n  " + StringLiterals.quote(context.warehouse().locationOf(database).toString()));
    if (database.managedLocation() != null) {
      text.add("MANAGEDLOCATION\n  " + StringLiterals.quote(database.managedLocation()));
    }
    if (!database.properties().isEmpty()) {
      text.add(
          "WITH DBPROPERTIES ("
              + ShownProperties.clause(ShownProperties.visible(database.properties())));
    }
    return Report.of("createdb_stmt", text.toString().lines());
  }
}
