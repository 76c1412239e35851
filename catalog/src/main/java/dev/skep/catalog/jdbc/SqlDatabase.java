package dev.skep.catalog.jdbc;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.skep.catalog.Catalog.Durability;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One session's connection to the catalog's database, made on first use. The two subclasses hold
 * all that differs between SQLite and PostgreSQL: SQL elsewhere must suit both.
 */
public abstract sealed class SqlDatabase implements AutoCloseable
    permits PostgresDatabase, SqliteDatabase {
  static final ErrorCode CATALOG_FAILED =
      ErrorCode.execution("CATALOG_FAILED", "Cannot use the catalog %s: %s");

  /** Turns the current row into a value. */
  public interface RowReader<T> {
    T read(Row row) throws SQLException;
  }

  /** The current row of a result. Columns count from 1. */
  public final class Row {
    private final ResultSet result;

    private Row(ResultSet result) {
      this.result = result;
    }

    public String text(int column) throws SQLException {
      return requireNonNull(textOrNull(column));
    }

    public @Nullable String textOrNull(int column) throws SQLException {
      String stored = result.getString(column);
      return stored == null ? null : decode(stored);
    }

    public long number(int column) throws SQLException {
      return result.getLong(column);
    }

    public boolean flag(int column) throws SQLException {
      return result.getBoolean(column);
    }
  }

  /** One exchange with the database. */
  interface Call<T> {
    T run() throws SQLException;
  }

  private final Clock clock;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();
  private @Nullable Connection connection;

  SqlDatabase(Clock clock) {
    this.clock = clock;
  }

  /** Runs a query, whose parameters are texts, numbers, nulls or lists of texts. */
  public final <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... parameters) {
    return withStatement(
        sql,
        statement -> {
          bind(statement, parameters);
          try (ResultSet result = statement.executeQuery()) {
            Row row = new Row(result);
            List<T> values = new ArrayList<>();
            while (result.next()) {
              values.add(reader.read(row));
            }
            return values;
          }
        });
  }

  public final <T> Optional<T> queryOne(
      String sql, RowReader<T> reader, @Nullable Object... parameters) {
    return query(sql, reader, parameters).stream().findFirst();
  }

  /** Runs a statement and returns the number of rows that it changed. */
  @CanIgnoreReturnValue
  public final int update(String sql, @Nullable Object... parameters) {
    return withStatement(
        sql,
        statement -> {
          bind(statement, parameters);
          return statement.executeUpdate();
        });
  }

  /** As {@link #update} for each set of parameters, but without a round trip for each. */
  @CanIgnoreReturnValue
  final int[] updateEach(String sql, List<@Nullable Object[]> sets) {
    return withStatement(
        sql,
        statement -> {
          for (@Nullable Object[] parameters : sets) {
            bind(statement, parameters);
            statement.addBatch();
          }
          return statement.executeBatch();
        });
  }

  /** Runs statements that have no parameters and return no rows. */
  final synchronized void script(String sql) {
    call(() -> execute(connection(), sql));
  }

  /** Keeps all of the work's changes or none. */
  synchronized void transaction(Durability durability, Runnable work) {
    try {
      begin(durability);
      work.run();
      commit();
    } catch (RuntimeException | Error e) {
      try {
        if (connection != null) {
          execute(connection, "ROLLBACK");
        }
      } catch (SQLException alreadyRolledBack) {
        e.addSuppressed(alreadyRolledBack);
      }
      throw e;
    }
  }

  @Override
  public final synchronized void close() {
    Connection open = connection;
    connection = null;
    prepared.clear();
    try {
      if (open != null) {
        open.close();
      }
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Names the catalog in messages, with no password. */
  @Override
  public abstract String toString();

  abstract Connection connect() throws SQLException;

  abstract void begin(Durability durability);

  abstract void commit();

  /** Until this transaction ends, keeps out those that claim the subject, unless both share it. */
  abstract void claimForTransaction(String subject, boolean shared);

  /** The version of the catalog's format, or 0 if there is no catalog yet. */
  abstract int formatVersion();

  /** Runs the work in a transaction, as the only one to be adding tables. */
  abstract void changeSchema(Runnable work);

  /** Does what a new catalog needs before its tables can be created. */
  abstract void initialize(int formatVersion);

  abstract List<String> tableNames();

  /** What the placeholders in {@link Schema}'s statements stand for. */
  abstract Map<String, String> schemaWords();

  /** A query with one parameter, a list of texts, that gives a row for each. */
  abstract String listedValues();

  /**
   * A query that probes an index once for each value. The values' parameters come first.
   *
   * @param values a query of one column, with no repeats
   * @param select a query with a WHERE clause, of a table that has the column {@code key}
   */
  abstract String lookUp(String values, String select, String column);

  /** A parameter as the driver is to get it. */
  abstract Object encode(Object parameter);

  abstract String decode(String stored);

  <T> T call(Call<T> call) {
    try {
      return call.run();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  final Connection connection() throws SQLException {
    if (connection != null) {
      return connection;
    }
    Connection made = connect();
    connection = made;
    try {
      Schema.prepare(this, clock);
      return made;
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  final boolean isConnected() {
    return connection != null;
  }

  SkepException failure(SQLException cause) {
    return CATALOG_FAILED.of(this, String.valueOf(cause.getMessage())).causedBy(cause);
  }

  @CanIgnoreReturnValue
  static int execute(Connection connection, String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      return statement.executeUpdate(sql);
    }
  }

  private interface StatementUse<T> {
    T run(PreparedStatement statement) throws SQLException;
  }

  private synchronized <T> T withStatement(String sql, StatementUse<T> use) {
    return call(
        () -> {
          Connection open = connection();
          // Taken out while in use, as SQLite's driver finalizes a statement that fails.
          PreparedStatement known = prepared.remove(sql);
          PreparedStatement statement = known == null ? open.prepareStatement(sql) : known;
          T result = use.run(statement);
          prepared.put(sql, statement);
          return result;
        });
  }

  private void bind(PreparedStatement statement, @Nullable Object[] parameters)
      throws SQLException {
    for (int i = 0; i < parameters.length; i++) {
      Object parameter = parameters[i];
      statement.setObject(i + 1, parameter == null ? null : encode(parameter));
    }
  }
}
