package dev.skep.catalog.jdbc;

import com.google.common.util.concurrent.Uninterruptibles;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.UUID;

/**
 * A row that a PostgreSQL transaction writes last, by which a client whose connection broke during
 * the commit finds out whether it happened. The transaction's number would not do, since a server
 * that crashes may give it out again.
 */
record Receipt(UUID id) {
  static final String TABLE =
      """
      CREATE TABLE receipts (id UUID PRIMARY KEY, written_at TIMESTAMPTZ NOT NULL DEFAULT clock_timestamp());
      CREATE INDEX receipts_by_age ON receipts (written_at)
      """;

  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final Duration PAUSE = Duration.ofMillis(250);

  static Receipt write(PostgresDatabase database) {
    Receipt receipt = new Receipt(UUID.randomUUID());
    database.update(
        """
        WITH expired AS (
          DELETE FROM receipts WHERE id = ANY (ARRAY(
            SELECT id FROM receipts WHERE written_at < now() - INTERVAL '1 hour' FOR UPDATE SKIP LOCKED)))
        INSERT INTO receipts (id) VALUES (?)
        """,
        receipt.id);
    return receipt;
  }

  /** Asks on a new connection, and fails if the server does not come back within seconds. */
  boolean wasCommitted(PostgresAddress address) throws SQLException {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      try (Connection connection = address.connect();
          PreparedStatement insert =
              connection.prepareStatement(
                  "INSERT INTO receipts (id) VALUES (?) ON CONFLICT DO NOTHING")) {
        // Unlike a SELECT, this waits for the transaction if it is still running. It is never kept.
        connection.setAutoCommit(false);
        insert.setObject(1, id);
        return insert.executeUpdate() == 0;
      } catch (SQLException e) {
        if (System.nanoTime() - deadline > 0) {
          throw e;
        }
        Uninterruptibles.sleepUninterruptibly(PAUSE);
      }
    }
  }
}
