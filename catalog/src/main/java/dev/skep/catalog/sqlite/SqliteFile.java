package dev.skep.catalog.sqlite;

import dev.skep.catalog.Catalog.Durability;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** A connection to the catalog's file, for one thread at a time. */
final class SqliteFile implements AutoCloseable {
  private static final ErrorCode CATALOG_FAILED =
      ErrorCode.execution("CATALOG_FAILED", "Cannot use the catalog %s: %s");
  private static final Duration BUSY_TIMEOUT = Duration.ofMinutes(2);

  /** Turns the current row into a value. */
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final Path path;
  private final Connection connection;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();

  SqliteFile(Path path) {
    this.path = path;
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(Math.toIntExact(BUSY_TIMEOUT.toMillis()));
    config.setGetGeneratedKeys(false);
    try {
      Files.createDirectories(path.resolveSibling("."));
      // As a URI, a "?" in a folder's name does not start the driver's options.
      connection = config.createConnection("jdbc:sqlite:" + path.toUri().toASCIIString());
    } catch (IOException e) {
      throw CATALOG_FAILED
          .of(path, "its folder cannot be created; set SKEP_HOME to one that you can write to")
          .causedBy(e);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  Path path() {
    return path;
  }

  <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... parameters) {
    try (ResultSet row = prepare(sql, parameters).executeQuery()) {
      List<T> values = new ArrayList<>();
      while (row.next()) {
        values.add(reader.read(row));
      }
      return values;
    } catch (SQLException e) {
      prepared.remove(sql);
      throw failure(e);
    }
  }

  <T> Optional<T> queryOne(String sql, RowReader<T> reader, @Nullable Object... parameters) {
    return query(sql, reader, parameters).stream().findFirst();
  }

  /** Runs a statement and returns the number of rows that it changed. */
  int update(String sql, @Nullable Object... parameters) {
    try {
      return prepare(sql, parameters).executeUpdate();
    } catch (SQLException e) {
      // The driver finalizes a statement that fails.
      prepared.remove(sql);
      throw failure(e);
    }
  }

  /** Runs statements that have no parameters. */
  void script(String sql) {
    try {
      execute(sql);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Runs the work as the file's only writer, and keeps all of its changes or none. */
  void transaction(Durability durability, Runnable work) {
    script(
        durability == Durability.SYNCED
            ? "PRAGMA synchronous = FULL; BEGIN IMMEDIATE"
            : "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE");
    try {
      work.run();
      script("COMMIT");
    } catch (RuntimeException | Error e) {
      try {
        execute("ROLLBACK");
      } catch (SQLException alreadyRolledBack) {
        e.addSuppressed(alreadyRolledBack);
      }
      throw e;
    }
  }

  /** Lets readers run beside a writer, and a commit cost one fsync or none. */
  void useWriteAheadLog() {
    // SQLite does not wait out its busy timeout when several processes switch at once.
    long deadline = System.nanoTime() + BUSY_TIMEOUT.toNanos();
    while (true) {
      try {
        execute("PRAGMA journal_mode = WAL");
        return;
      } catch (SQLException e) {
        if (e.getErrorCode() != SQLiteErrorCode.SQLITE_BUSY.code
            || System.nanoTime() - deadline > 0) {
          throw failure(e);
        }
        LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
      }
    }
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  private void execute(String sql) throws SQLException {
    try (var statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    }
  }

  private PreparedStatement prepare(String sql, @Nullable Object... parameters)
      throws SQLException {
    PreparedStatement statement = prepared.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      prepared.put(sql, statement);
    }
    for (int i = 0; i < parameters.length; i++) {
      statement.setObject(i + 1, parameters[i]);
    }
    return statement;
  }

  private SkepException failure(SQLException cause) {
    return CATALOG_FAILED.of(path, String.valueOf(cause.getMessage())).causedBy(cause);
  }
}
