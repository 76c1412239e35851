package dev.skep.catalog.jdbc;

import com.google.common.collect.ObjectArrays;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.Catalog.Durability;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CommitPointer;
import dev.skep.catalog.Database;
import dev.skep.catalog.Occupant;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.StoredFunction;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.catalog.access.AccessRule;
import dev.skep.catalog.json.CatalogDocuments;
import dev.skep.catalog.json.Document;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A catalog in a SQL database, which is opened, and set up if need be, on its first use. */
public final class JdbcCatalog implements Catalog {
  private final SqlDatabase sql;

  public JdbcCatalog(SqlDatabase sql) {
    this.sql = sql;
  }

  public static JdbcCatalog sqlite(Path file, Clock clock) {
    return new JdbcCatalog(new SqliteDatabase(file, clock));
  }

  @Override
  public List<String> databaseNames() {
    return sql.query("SELECT name FROM databases ORDER BY name", row -> row.text(1));
  }

  @Override
  public Optional<Database> database(String name) {
    return sql.queryOne(
        "SELECT definition FROM databases WHERE name = ?",
        row -> CatalogDocuments.database(Document.parse(row.text(1))),
        name.toLowerCase(Locale.ROOT));
  }

  @Override
  public List<String> tableNames(String database) {
    return sql.query(
        "SELECT name FROM tables WHERE database = ? ORDER BY name",
        row -> row.text(1),
        database.toLowerCase(Locale.ROOT));
  }

  @Override
  public Optional<Table> table(TableName name) {
    return sql.queryOne(
        "SELECT definition FROM tables WHERE database = ? AND name = ?",
        row -> CatalogDocuments.table(Document.parse(row.text(1))),
        name.database(),
        name.name());
  }

  @Override
  public List<Table> tables(String database) {
    return sql.query(
        "SELECT definition FROM tables WHERE database = ? ORDER BY name",
        row -> CatalogDocuments.table(Document.parse(row.text(1))),
        database.toLowerCase(Locale.ROOT));
  }

  @Override
  public List<Partition> partitions(TableName table, PartitionFilter filter) {
    return tableId(table).map(id -> new PartitionRows(sql, id).matching(filter)).orElse(List.of());
  }

  @Override
  public Optional<Partition> partition(TableName table, List<String> values) {
    return tableId(table).flatMap(id -> new PartitionRows(sql, id).find(values));
  }

  @Override
  public List<Occupant> occupantsAtOrBelow(String location) {
    String folder =
        location.endsWith("/") ? location.substring(0, location.length() - 1) : location;
    // '0' is the character after '/'.
    Object[] bounds = {folder, folder + "/", folder + "0"};
    return sql.query(
        """
        SELECT database, name, NULL, location FROM tables
        WHERE location = ? OR (location >= ? AND location < ?)
        UNION ALL
        SELECT (SELECT database FROM tables WHERE id = table_id),
          (SELECT name FROM tables WHERE id = table_id), key, location FROM partitions
        WHERE location = ? OR (location >= ? AND location < ?)
        """,
        row -> {
          String key = row.textOrNull(3);
          return new Occupant(
              new TableName(row.text(1), row.text(2)),
              key == null ? List.of() : PartitionNames.valuesOf(key),
              row.text(4));
        },
        ObjectArrays.concat(bounds, bounds, Object.class));
  }

  @Override
  public List<StoredFunction> functions(String database) {
    return sql.query(
        "SELECT definition FROM functions WHERE database = ? ORDER BY name",
        row -> CatalogDocuments.function(Document.parse(row.text(1))),
        database.toLowerCase(Locale.ROOT));
  }

  @Override
  public List<AccessRule> accessRules(String keyPrefix) {
    return new AccessRows(sql).startingWith(keyPrefix);
  }

  @Override
  public List<CommitPointer> commitPointers() {
    return sql.query(
        "SELECT definition FROM commits ORDER BY id",
        row -> CatalogDocuments.commitPointer(Document.parse(row.text(1))));
  }

  @Override
  public void apply(List<CatalogChange> changes, Durability durability) {
    sql.transaction(durability, () -> new ChangeWriter(this, sql).writeAll(changes));
  }

  @Override
  public void close() {
    sql.close();
  }

  Optional<Long> tableId(TableName name) {
    return sql.queryOne(
        "SELECT id FROM tables WHERE database = ? AND name = ?",
        row -> row.number(1),
        name.database(),
        name.name());
  }
}
