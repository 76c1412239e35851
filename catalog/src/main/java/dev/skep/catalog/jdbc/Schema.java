package dev.skep.catalog.jdbc;

import dev.skep.catalog.Database;
import dev.skep.catalog.Owner;
import dev.skep.catalog.json.CatalogDocuments;
import dev.skep.core.error.ErrorCode;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** The tables of the catalog's database, and the version of the warehouse's format. */
final class Schema {
  private static final int FORMAT_VERSION = 1;

  private static final ErrorCode NEWER_WAREHOUSE =
      ErrorCode.execution(
          "NEWER_WAREHOUSE",
          "The catalog %s has format version %s, and this release of Skep reads version %s. Use a newer release.");

  /**
   * A table and its indexes. In the statements, {@code $id} is a key that the database generates,
   * {@code $text} is text in the order of its bytes, and {@code $keyed} ends a table that has a key
   * of its own.
   */
  private record Definition(String table, String statements) {}

  private static final List<Definition> TABLES =
      List.of(
          new Definition(
              "databases",
              "CREATE TABLE databases (name $text PRIMARY KEY, definition $text NOT NULL) $keyed"),
          new Definition(
              "tables",
              """
              CREATE TABLE tables (
                id $id, database $text NOT NULL, name $text NOT NULL,
                location $text NOT NULL, definition $text NOT NULL, UNIQUE (database, name));
              CREATE INDEX tables_by_location ON tables (location)
              """),
          new Definition(
              "layouts",
              """
              CREATE TABLE layouts (id $id, table_id BIGINT NOT NULL, definition $text NOT NULL);
              CREATE INDEX layouts_by_table ON layouts (table_id)
              """),
          new Definition(
              "partitions",
              """
              CREATE TABLE partitions (
                table_id BIGINT, key $text, layout_id BIGINT NOT NULL, location $text NOT NULL,
                properties $text, created_at BIGINT NOT NULL, PRIMARY KEY (table_id, key)) $keyed;
              CREATE INDEX partitions_by_location ON partitions (location)
              """),
          new Definition(
              "partition_values",
              """
              CREATE TABLE partition_values (
                table_id BIGINT, position INTEGER, text $text, key $text, number BIGINT,
                PRIMARY KEY (table_id, position, text, key)) $keyed;
              CREATE INDEX partition_values_by_number
                ON partition_values (table_id, position, number) $byNumber
              """),
          new Definition(
              "functions",
              """
              CREATE TABLE functions (
                database $text, name $text, definition $text NOT NULL,
                PRIMARY KEY (database, name)) $keyed
              """),
          new Definition(
              "access_rules",
              "CREATE TABLE access_rules (key $text PRIMARY KEY, definition $text NOT NULL) $keyed"),
          new Definition(
              "commits",
              "CREATE TABLE commits (id $text PRIMARY KEY, definition $text NOT NULL) $keyed"));

  private Schema() {}

  /** Creates the tables that are missing, and refuses a catalog of a later format untouched. */
  static void prepare(SqlDatabase database, Clock clock) {
    if (checkedVersion(database) == 0 || !missing(database).isEmpty()) {
      database.changeSchema(() -> complete(database, clock));
    }
  }

  /** Looks again, since another process may have been first. */
  private static void complete(SqlDatabase database, Clock clock) {
    if (checkedVersion(database) != 0) {
      create(database, missing(database));
      return;
    }
    database.initialize(FORMAT_VERSION);
    create(database, TABLES);
    Database first =
        Database.of(Database.DEFAULT, new Owner("public", Owner.Kind.ROLE), clock.instant())
            .withComment("Default Hive database");
    database.update(
        "INSERT INTO databases VALUES (?, ?)", first.name(), CatalogDocuments.of(first).toString());
  }

  private static int checkedVersion(SqlDatabase database) {
    int version = database.formatVersion();
    if (version > FORMAT_VERSION) {
      throw NEWER_WAREHOUSE.of(database, version, FORMAT_VERSION);
    }
    return version;
  }

  private static List<Definition> missing(SqlDatabase database) {
    List<String> present = database.tableNames();
    return TABLES.stream().filter(definition -> !present.contains(definition.table())).toList();
  }

  private static void create(SqlDatabase database, List<Definition> definitions) {
    for (Definition definition : definitions) {
      String statements = definition.statements();
      for (Map.Entry<String, String> word : database.schemaWords().entrySet()) {
        statements = statements.replace(word.getKey(), word.getValue());
      }
      database.script(statements);
    }
  }
}
