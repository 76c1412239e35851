package dev.skep.storage.lock;

import dev.skep.catalog.jdbc.PostgresDatabase;
import dev.skep.catalog.json.Document;
import dev.skep.storage.lock.Lock.Mode;
import java.time.Duration;
import java.util.List;

/** Locks between machines, on the connection of the session's PostgreSQL catalog. */
public final class PostgresLockStore implements LockStore {
  private static final Duration GRACE = Duration.ofSeconds(2);

  private final PostgresDatabase database;

  public PostgresLockStore(PostgresDatabase database) {
    this.database = database;
  }

  @Override
  public boolean tryLock(String name, Mode mode) {
    return database.tryLock(name, mode == Mode.SHARED);
  }

  @Override
  public void unlock(String name, Mode mode) {
    database.unlock(name, mode == Mode.SHARED);
  }

  @Override
  public void publish(Holder holder) {
    database.whileConnected(
        () -> {
          if (holder.locks().isEmpty()) {
            database.update("DELETE FROM holders WHERE pid = pg_backend_pid()");
          } else {
            database.update(
                """
                INSERT INTO holders VALUES (pg_backend_pid(), host(inet_client_addr()), ?)
                ON CONFLICT (pid) DO UPDATE
                SET address = excluded.address, definition = excluded.definition
                """,
                holder.toDocument().toString());
          }
        });
  }

  @Override
  public List<Holder> holders() {
    return database.query(
        """
        WITH live AS (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND pid IS NOT NULL),
        cleared AS (
          DELETE FROM holders WHERE pid = ANY (ARRAY(
            SELECT pid FROM holders WHERE pid NOT IN (SELECT pid FROM pg_stat_activity)
            FOR UPDATE SKIP LOCKED)))
        SELECT definition, address FROM holders WHERE pid IN (SELECT pid FROM live) ORDER BY pid
        """,
        row -> Holder.of(Document.parse(row.text(1)), row.textOrNull(2)));
  }

  @Override
  public void checkHeld() {
    database.checkLocksHeld();
  }

  @Override
  public Duration grace() {
    return GRACE;
  }

  @Override
  public void close() {
    database.close();
  }
}
