package dev.skep.catalog.jdbc;

import static dev.skep.catalog.CatalogErrors.COMMIT_OUTCOME_UNKNOWN;
import static dev.skep.catalog.CatalogErrors.LOCKS_LOST;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.hash.Hashing;
import dev.skep.catalog.Catalog.Durability;
import dev.skep.core.error.SkepException;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/**
 * A schema in a PostgreSQL database, which any number of machines can share.
 *
 * <p>A session's locks are advisory locks on the connection that also carries its changes. So the
 * server frees them when the client dies, and a client that has lost them cannot commit. A new
 * connection is made only once the session has given up every lock of the old one.
 */
public final class PostgresDatabase extends SqlDatabase {
  private static final String OWN_TABLES =
      """
      CREATE TABLE format (version INTEGER NOT NULL);
      CREATE UNLOGGED TABLE holders (pid INTEGER PRIMARY KEY, address TEXT, definition TEXT NOT NULL);
      CREATE TABLE root_owner (sole BOOLEAN PRIMARY KEY, home TEXT NOT NULL, description TEXT NOT NULL);
      """;

  private final PostgresAddress address;
  private int locksHeld;
  private boolean inTransaction;
  private boolean inCall;

  public PostgresDatabase(PostgresAddress address, Clock clock) {
    super(clock);
    this.address = address;
  }

  /** Takes a lock that lasts until {@link #unlock} or the connection's end, unless it is taken. */
  public synchronized boolean tryLock(String name, boolean shared) {
    String sql =
        shared ? "SELECT pg_try_advisory_lock_shared(?)" : "SELECT pg_try_advisory_lock(?)";
    boolean taken = queryOne(sql, row -> row.flag(1), keyOf(name)).orElseThrow();
    if (taken) {
      locksHeld++;
    }
    return taken;
  }

  public synchronized void unlock(String name, boolean shared) {
    String sql = shared ? "SELECT pg_advisory_unlock_shared(?)" : "SELECT pg_advisory_unlock(?)";
    try {
      whileConnected(() -> query(sql, row -> row.flag(1), keyOf(name)));
    } finally {
      locksHeld--;
    }
  }

  /** Fails unless the server still has this session's locks. */
  public synchronized void checkLocksHeld() {
    if (locksHeld > 0) {
      query("SELECT 1", row -> row.number(1));
    }
  }

  /** Does work that the connection's end makes needless. */
  public synchronized void whileConnected(Runnable work) {
    try {
      if (isConnected()) {
        work.run();
      }
    } catch (SkepException e) {
      if (isConnected()) {
        throw e;
      }
    }
  }

  @Override
  Connection connect() throws SQLException {
    if (locksHeld > 0) {
      throw LOCKS_LOST.of(this);
    }
    return address.connect();
  }

  /** A connection that broke while it was idle and held nothing is replaced without a word. */
  @Override
  <T> T call(Call<T> call) {
    boolean nested = inCall;
    boolean repeatable = !nested && isConnected() && !inTransaction && locksHeld == 0;
    inCall = true;
    try {
      return call.run();
    } catch (SQLException e) {
      if (!isDisconnection(e)) {
        throw failure(e);
      }
      close();
      if (repeatable) {
        return call(call);
      }
      throw locksHeld > 0 ? LOCKS_LOST.of(this).causedBy(e) : failure(e);
    } finally {
      inCall = nested;
    }
  }

  @Override
  synchronized void transaction(Durability durability, Runnable work) {
    try {
      super.transaction(durability, work);
    } finally {
      inTransaction = false;
    }
  }

  @Override
  void begin(Durability durability) {
    script(
        durability == Durability.SYNCED
            ? """
            BEGIN; DO $$ BEGIN IF current_setting('synchronous_commit') = 'off'
            THEN SET LOCAL synchronous_commit = on; END IF; END $$
            """
            : "BEGIN; SET LOCAL synchronous_commit = off");
    inTransaction = true;
  }

  /** When the answer to COMMIT is lost, the transaction's receipt tells what became of it. */
  @Override
  void commit() {
    Receipt receipt = Receipt.write(this);
    try {
      script("COMMIT");
    } catch (SkepException failure) {
      try {
        if (isConnected() || !receipt.wasCommitted(address)) {
          throw failure;
        }
      } catch (SQLException e) {
        throw COMMIT_OUTCOME_UNKNOWN.of(this, String.valueOf(e.getMessage())).causedBy(e);
      }
    }
  }

  @Override
  void claimForTransaction(String subject, boolean shared) {
    query(
        shared ? "SELECT pg_advisory_xact_lock_shared(?)" : "SELECT pg_advisory_xact_lock(?)",
        _ -> true,
        keyOf("change " + subject));
  }

  @Override
  int formatVersion() {
    return tableNames().contains("format")
        ? queryOne("SELECT version FROM format", row -> (int) row.number(1)).orElse(0)
        : 0;
  }

  @Override
  void changeSchema(Runnable work) {
    transaction(
        Durability.SYNCED,
        () -> {
          claimForTransaction("schema", false);
          work.run();
        });
  }

  @Override
  void initialize(int formatVersion) {
    if (count(
            "count(DISTINCT lower(tablename)) FROM pg_tables WHERE tablename ~* '^(dbs|tbls|sds)$'")
        == 3) {
      throw CATALOG_FAILED.of(
          this,
          "the database is a Hive metastore's, which Skep never changes. Name another, or use that metastore through hive.metastore.uris");
    }
    if (count("count(*) WHERE getdatabaseencoding() IN ('UTF8', 'SQL_ASCII')") == 0) {
      throw CATALOG_FAILED.of(this, "the database must be created with ENCODING 'UTF8'");
    }
    // IF NOT EXISTS would need the right to create a schema even where there is one.
    if (count("count(*) FROM pg_namespace WHERE nspname = ?", address.schema()) == 0) {
      script("CREATE SCHEMA \"" + address.schema() + "\"");
    }
    script(OWN_TABLES + Receipt.TABLE);
    update("INSERT INTO format VALUES (?)", formatVersion);
  }

  @Override
  List<String> tableNames() {
    return query(
        "SELECT tablename FROM pg_tables WHERE schemaname = ?",
        row -> row.text(1),
        address.schema());
  }

  @Override
  Map<String, String> schemaWords() {
    return Map.of(
        "$id", "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
        "$text", "TEXT COLLATE \"C\"",
        "$keyed", "",
        // Always true, but it keeps the index from queries that do not ask about the number.
        "$byNumber", "WHERE number IS NULL OR number IS NOT NULL");
  }

  @Override
  String listedValues() {
    return "SELECT unnest(CAST(? AS TEXT[]))";
  }

  /** OFFSET keeps the planner from turning the probes into a join that reads every row. */
  @Override
  String lookUp(String values, String select, String column) {
    return "SELECT found.* FROM (%s) wanted (value), LATERAL (%s AND %s = wanted.value ORDER BY key OFFSET 0) found"
        .formatted(values, select, column);
  }

  /** PostgreSQL's text cannot hold NUL. This escape keeps the order of texts. */
  @Override
  Object encode(Object parameter) {
    return switch (parameter) {
      case String text -> text.replace("\1", "\1\2").replace("\0", "\1\1");
      case List<?> texts ->
          texts.stream().map(text -> (String) encode(text)).toArray(String[]::new);
      default -> parameter;
    };
  }

  @Override
  String decode(String stored) {
    return stored.replace("\1\1", "\0").replace("\1\2", "\1");
  }

  @Override
  SkepException failure(SQLException cause) {
    // A batch's own message repeats the statement and its values.
    return super.failure(
        cause instanceof BatchUpdateException
            ? requireNonNullElse(cause.getNextException(), cause)
            : cause);
  }

  @Override
  public String toString() {
    return address.toString();
  }

  private long count(String selection, Object... parameters) {
    return queryOne("SELECT " + selection, row -> row.number(1), parameters).orElseThrow();
  }

  /** Advisory locks belong to the whole database, which may hold several catalogs. */
  private long keyOf(String name) {
    return Hashing.farmHashFingerprint64()
        .hashString(address.schema() + " " + name, UTF_8)
        .asLong();
  }

  /** The states of a broken connection, and of a server that has ended the session. */
  private static boolean isDisconnection(SQLException failure) {
    return requireNonNullElse(failure.getSQLState(), "").matches("08...|57P0.|25P0[34]");
  }
}
