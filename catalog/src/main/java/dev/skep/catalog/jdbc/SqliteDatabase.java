package dev.skep.catalog.jdbc;

import dev.skep.catalog.Catalog.Durability;
import dev.skep.catalog.json.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** A SQLite file, which any number of processes on one machine can share. */
final class SqliteDatabase extends SqlDatabase {
  private static final Duration BUSY_TIMEOUT = Duration.ofMinutes(2);

  private final Path path;

  SqliteDatabase(Path path, Clock clock) {
    super(clock);
    this.path = path;
  }

  @Override
  Connection connect() throws SQLException {
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(Math.toIntExact(BUSY_TIMEOUT.toMillis()));
    config.setGetGeneratedKeys(false);
    try {
      Files.createDirectories(path.resolveSibling("."));
    } catch (IOException e) {
      throw CATALOG_FAILED
          .of(path, "its folder cannot be created; set SKEP_HOME to one that you can write to")
          .causedBy(e);
    }
    // As a URI, a "?" in a folder's name does not start the driver's options.
    return config.createConnection("jdbc:sqlite:" + path.toUri().toASCIIString());
  }

  @Override
  void begin(Durability durability) {
    script(
        durability == Durability.SYNCED
            ? "PRAGMA synchronous = FULL; BEGIN IMMEDIATE"
            : "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE");
  }

  @Override
  void commit() {
    script("COMMIT");
  }

  @Override
  void claimForTransaction(String subject, boolean shared) {
    // A transaction is the file's only writer.
  }

  @Override
  int formatVersion() {
    return queryOne("PRAGMA user_version", row -> (int) row.number(1)).orElseThrow();
  }

  @Override
  void changeSchema(Runnable work) {
    call(this::useWriteAheadLog);
    transaction(Durability.DEFERRED, work);
  }

  @Override
  void initialize(int formatVersion) {
    script("PRAGMA user_version = " + formatVersion);
  }

  @Override
  List<String> tableNames() {
    return query("SELECT name FROM sqlite_schema WHERE type = 'table'", row -> row.text(1));
  }

  @Override
  Map<String, String> schemaWords() {
    return Map.of(
        "$id", "INTEGER PRIMARY KEY", "$text", "TEXT", "$keyed", "WITHOUT ROWID", "$byNumber", "");
  }

  @Override
  String listedValues() {
    return "SELECT value FROM json_each(?, '$.values')";
  }

  @Override
  String lookUp(String values, String select, String column) {
    return "WITH wanted (value) AS (" + values + ") " + select + " AND " + column + " IN wanted";
  }

  @Override
  Object encode(Object parameter) {
    return parameter instanceof List<?> texts
        ? new Document().put("values", texts).toString()
        : parameter;
  }

  @Override
  String decode(String stored) {
    return stored;
  }

  @Override
  public String toString() {
    return path.toString();
  }

  /** Lets readers run beside a writer, and a commit cost one fsync or none. */
  private int useWriteAheadLog() throws SQLException {
    // SQLite does not wait out its busy timeout when several processes switch at once.
    long deadline = System.nanoTime() + BUSY_TIMEOUT.toNanos();
    while (true) {
      try {
        return execute(connection(), "PRAGMA journal_mode = WAL");
      } catch (SQLException e) {
        if (e.getErrorCode() != SQLiteErrorCode.SQLITE_BUSY.code
            || System.nanoTime() - deadline > 0) {
          throw e;
        }
        LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
      }
    }
  }
}
