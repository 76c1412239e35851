package dev.skep.catalog.sqlite;

import dev.skep.catalog.Catalog;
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
import dev.skep.catalog.json.CatalogDocuments;
import dev.skep.catalog.json.Document;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A catalog in a SQLite file, which is opened, and created if need be, on its first use. */
public final class SqliteCatalog implements Catalog {
  private final Path path;
  private final Clock clock;
  private @Nullable SqliteFile opened;

  public SqliteCatalog(Path path, Clock clock) {
    this.path = path;
    this.clock = clock;
  }

  @Override
  public synchronized List<String> databaseNames() {
    return file().query("SELECT name FROM databases ORDER BY name", row -> row.getString(1));
  }

  @Override
  public synchronized Optional<Database> database(String name) {
    return file()
        .queryOne(
            "SELECT definition FROM databases WHERE name = ?",
            row -> CatalogDocuments.database(Document.parse(row.getString(1))),
            name.toLowerCase(Locale.ROOT));
  }

  @Override
  public synchronized List<String> tableNames(String database) {
    return file()
        .query(
            "SELECT name FROM tables WHERE database = ? ORDER BY name",
            row -> row.getString(1),
            database.toLowerCase(Locale.ROOT));
  }

  @Override
  public synchronized Optional<Table> table(TableName name) {
    return file()
        .queryOne(
            "SELECT definition FROM tables WHERE database = ? AND name = ?",
            row -> CatalogDocuments.table(Document.parse(row.getString(1))),
            name.database(),
            name.name());
  }

  @Override
  public synchronized List<Partition> partitions(TableName table, PartitionFilter filter) {
    return tableId(table)
        .map(id -> new PartitionRows(file(), id).matching(filter))
        .orElse(List.of());
  }

  @Override
  public synchronized Optional<Partition> partition(TableName table, List<String> values) {
    return tableId(table).flatMap(id -> new PartitionRows(file(), id).find(values));
  }

  @Override
  public synchronized List<Occupant> occupantsAtOrBelow(String location) {
    String folder =
        location.endsWith("/") ? location.substring(0, location.length() - 1) : location;
    // '0' is the character after '/'.
    return file()
        .query(
            """
            SELECT database, name, NULL, location FROM tables
            WHERE location = ?1 OR (location >= ?2 AND location < ?3)
            UNION ALL
            SELECT database, name, key, p.location FROM partitions p CROSS JOIN tables ON id = table_id
            WHERE p.location = ?1 OR (p.location >= ?2 AND p.location < ?3)
            """,
            row ->
                new Occupant(
                    new TableName(row.getString(1), row.getString(2)),
                    row.getString(3) == null
                        ? List.of()
                        : PartitionNames.valuesOf(row.getString(3)),
                    row.getString(4)),
            folder,
            folder + "/",
            folder + "0");
  }

  @Override
  public synchronized List<StoredFunction> functions(String database) {
    return file()
        .query(
            "SELECT definition FROM functions WHERE database = ? ORDER BY name",
            row -> CatalogDocuments.function(Document.parse(row.getString(1))),
            database.toLowerCase(Locale.ROOT));
  }

  @Override
  public synchronized List<CommitPointer> commitPointers() {
    return file()
        .query(
            "SELECT definition FROM commits ORDER BY id",
            row -> CatalogDocuments.commitPointer(Document.parse(row.getString(1))));
  }

  @Override
  public synchronized void apply(List<CatalogChange> changes, Durability durability) {
    ChangeWriter writer = new ChangeWriter(this, file());
    file().transaction(durability, () -> changes.forEach(writer::write));
  }

  @Override
  public synchronized void close() {
    if (opened != null) {
      opened.close();
      opened = null;
    }
  }

  Optional<Long> tableId(TableName name) {
    return file()
        .queryOne(
            "SELECT id FROM tables WHERE database = ? AND name = ?",
            row -> row.getLong(1),
            name.database(),
            name.name());
  }

  private SqliteFile file() {
    if (opened == null) {
      SqliteFile file = new SqliteFile(path);
      try {
        Schema.prepare(file, clock);
      } catch (RuntimeException e) {
        file.close();
        throw e;
      }
      opened = file;
    }
    return opened;
  }
}
