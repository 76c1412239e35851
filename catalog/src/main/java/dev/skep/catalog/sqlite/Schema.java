package dev.skep.catalog.sqlite;

import dev.skep.catalog.Catalog.Durability;
import dev.skep.catalog.Database;
import dev.skep.catalog.Owner;
import dev.skep.catalog.json.CatalogDocuments;
import dev.skep.core.error.ErrorCode;
import java.time.Clock;

/** The tables of the catalog's file, and the version of the warehouse's format. */
final class Schema {
  private static final int FORMAT_VERSION = 1;

  private static final ErrorCode NEWER_WAREHOUSE =
      ErrorCode.execution(
          "NEWER_WAREHOUSE",
          "The catalog %s has format version %s, and this release of Skep reads version %s. Use a newer release.");

  private static final String TABLES =
      """
      CREATE TABLE databases (name TEXT PRIMARY KEY, definition TEXT NOT NULL) WITHOUT ROWID;
      CREATE TABLE tables (
        id INTEGER PRIMARY KEY, database TEXT NOT NULL, name TEXT NOT NULL,
        location TEXT NOT NULL, definition TEXT NOT NULL, UNIQUE (database, name));
      CREATE INDEX tables_by_location ON tables (location);
      CREATE TABLE layouts (id INTEGER PRIMARY KEY, table_id INTEGER NOT NULL, definition TEXT NOT NULL);
      CREATE INDEX layouts_by_table ON layouts (table_id);
      CREATE TABLE partitions (
        table_id INTEGER, key TEXT, layout_id INTEGER NOT NULL, location TEXT NOT NULL,
        properties TEXT, created_at INTEGER NOT NULL, PRIMARY KEY (table_id, key)) WITHOUT ROWID;
      CREATE INDEX partitions_by_location ON partitions (location);
      CREATE TABLE partition_values (
        table_id INTEGER, position INTEGER, text TEXT, key TEXT, number INTEGER,
        PRIMARY KEY (table_id, position, text, key)) WITHOUT ROWID;
      CREATE INDEX partition_values_by_number ON partition_values (table_id, position, number);
      CREATE TABLE functions (
        database TEXT, name TEXT, definition TEXT NOT NULL, PRIMARY KEY (database, name)) WITHOUT ROWID;
      CREATE TABLE commits (id TEXT PRIMARY KEY, definition TEXT NOT NULL) WITHOUT ROWID;
      """;

  private Schema() {}

  /** Creates the tables if the file is new, and refuses a file of a later format untouched. */
  static void prepare(SqliteFile file, Clock clock) {
    if (version(file) == 0) {
      file.useWriteAheadLog();
      file.transaction(Durability.DEFERRED, () -> createUnlessDone(file, clock));
    }
    int version = version(file);
    if (version > FORMAT_VERSION) {
      throw NEWER_WAREHOUSE.of(file.path(), version, FORMAT_VERSION);
    }
  }

  private static void createUnlessDone(SqliteFile file, Clock clock) {
    if (version(file) != 0) {
      return;
    }
    file.script(TABLES + "PRAGMA user_version = " + FORMAT_VERSION);
    Database database =
        Database.of(Database.DEFAULT, new Owner("public", Owner.Kind.ROLE), clock.instant())
            .withComment("Default Hive database");
    file.update(
        "INSERT INTO databases VALUES (?, ?)",
        database.name(),
        CatalogDocuments.of(database).toString());
  }

  private static int version(SqliteFile file) {
    return file.queryOne("PRAGMA user_version", row -> row.getInt(1)).orElseThrow();
  }
}
