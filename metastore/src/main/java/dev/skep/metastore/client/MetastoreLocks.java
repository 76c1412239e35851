package dev.skep.metastore.client;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.CatalogErrors;
import dev.skep.core.error.SkepException;
import dev.skep.metastore.client.LockTable.Agent;
import dev.skep.storage.lock.Holder;
import dev.skep.storage.lock.Lock;
import dev.skep.storage.lock.Lock.Mode;
import dev.skep.storage.lock.LockStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.hive.metastore.api.LockRequest;
import org.apache.hadoop.hive.metastore.api.LockResponse;
import org.apache.hadoop.hive.metastore.api.LockState;
import org.apache.hadoop.hive.metastore.api.ShowLocksResponseElement;

/**
 * Locks in the metastore's own table of locks, under names that Hive never asks for.
 *
 * <p>The metastore does not notice a client's death, and many never expire a lock. So each session
 * renews its locks, and whoever finds that a session has renewed none for its whole lease frees
 * them. Both times are the metastore's, so no clocks need agree. A session's locks always go newest
 * first, as they would have: whoever gets one of them knows that all later ones are free.
 */
final class MetastoreLocks implements LockStore {
  private static final Duration PAUSE = Duration.ofMillis(200);
  private static final int RENEWALS_PER_LEASE = 6;

  private final Connection connection;
  private final LockTable table;
  private final Duration lease;
  private final Agent agent;
  private final ScheduledExecutorService renewals =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().daemon().name("skep-metastore-locks").factory());
  private final Map<String, Long> held = new HashMap<>();
  private String lastRefused = "";
  private long lastRefusedAt;
  private boolean renewing;
  private volatile boolean holdsAny;
  private volatile long renewedAt;
  private volatile boolean lost;

  /** Whether a broken call may have left a lock of ours that is not in {@link #held}. */
  private boolean mayHaveStrays;

  MetastoreLocks(Connection connection, String database, String user, Duration lease) {
    this.connection = connection;
    table = new LockTable(connection, database, user);
    this.lease = lease;
    agent =
        new Agent(
            Long.toHexString(ThreadLocalRandom.current().nextLong()),
            ProcessHandle.current().pid(),
            lease.toMillis());
  }

  @Override
  public synchronized boolean tryLock(String name, Mode mode) {
    long now = System.nanoTime();
    // Each request takes a mutex that all of the metastore's users share, so waiters ask seldom.
    if (name.equals(lastRefused) && now - lastRefusedAt < PAUSE.toNanos()) {
      return false;
    }
    startRenewals();
    LockResponse response = request(name, mode);
    if (response.getState() == LockState.ACQUIRED) {
      if (held.isEmpty()) {
        renewedAt = now;
        lost = false;
      }
      held.put(name, response.getLockid());
      holdsAny = true;
      // With this lock may have come the knowledge that an earlier refusal no longer holds.
      lastRefused = "";
      return true;
    }
    // Our waiting request is among them, and tells the metastore's time.
    List<ShowLocksResponseElement> all = table.list();
    release(response.getLockid());
    if (freeDead(all)) {
      return tryLock(name, mode);
    }
    lastRefused = name;
    lastRefusedAt = System.nanoTime();
    return false;
  }

  @Override
  public synchronized void unlock(String name, Mode mode) {
    long id = requireNonNull(held.remove(name));
    holdsAny = !held.isEmpty();
    release(id);
  }

  /** The metastore lists each lock with its holder as it is. */
  @Override
  public void publish(Holder holder) {}

  @Override
  public synchronized List<Holder> holders() {
    LockResponse clock = request("clock", Mode.SHARED);
    List<ShowLocksResponseElement> all = table.list();
    release(clock.getLockid());
    List<Holder> holders = new ArrayList<>();
    LockTable.byAgent(freeDead(all) ? table.list() : all)
        .forEach(
            (owner, rows) -> {
              List<Lock> locks =
                  rows.stream().flatMap(row -> LockTable.lockOf(row).stream()).toList();
              if (!locks.isEmpty()) {
                ShowLocksResponseElement any = rows.getFirst();
                holders.add(
                    new Holder(
                        owner.process(), requireNonNull(any.getUser()), any.getHostname(), locks));
              }
            });
    return holders;
  }

  /** Passing it leaves half of the lease for the step that follows. */
  @Override
  public void checkHeld() {
    if (holdsAny && !lost && System.nanoTime() - renewedAt > lease.toNanos() / 2) {
      renew();
    }
    if (holdsAny && lost) {
      throw CatalogErrors.LOCKS_LOST.of(connection.uris());
    }
  }

  /** Nobody gets a lock before its former holder's lease has run out. */
  @Override
  public Duration grace() {
    return Duration.ZERO;
  }

  @Override
  public synchronized void close() {
    renewals.shutdownNow();
    connection.close();
  }

  private void startRenewals() {
    if (!renewing) {
      renewing = true;
      long period = lease.toMillis() / RENEWALS_PER_LEASE;
      var _ = renewals.scheduleWithFixedDelay(this::keepUp, period, period, TimeUnit.MILLISECONDS);
    }
  }

  private synchronized void keepUp() {
    try {
      if (!renewals.isShutdown()) {
        renew();
        freeStrays();
      }
    } catch (SkepException _) {
      // The next round tries again, and checkHeld tells if too many have failed.
      mayHaveStrays = true;
    }
  }

  private synchronized void renew() {
    long start = System.nanoTime();
    for (long id : held.values()) {
      lost |= !table.renew(id);
    }
    // Another session may have seen the lease run out, and be about to free the locks.
    lost |= !held.isEmpty() && System.nanoTime() - renewedAt > lease.toNanos();
    renewedAt = start;
  }

  private LockResponse request(String name, Mode mode) {
    LockRequest request = table.requestFor(name, mode, agent);
    AtomicInteger attempts = new AtomicInteger();
    try {
      return connection.read(
          "give a lock",
          client -> {
            mayHaveStrays |= attempts.incrementAndGet() > 1;
            return client.lock(request);
          });
    } catch (SkepException e) {
      mayHaveStrays |= attempts.get() > 0;
      throw e;
    }
  }

  private void release(long id) {
    try {
      if (mayHaveStrays) {
        freeStrays();
      } else {
        table.free(id);
      }
    } catch (SkepException _) {
      mayHaveStrays = true;
    }
  }

  private void freeStrays() {
    if (mayHaveStrays) {
      LockTable.byAgent(table.list()).getOrDefault(agent, List.of()).stream()
          .map(ShowLocksResponseElement::getLockid)
          .filter(id -> !held.containsValue(id))
          .forEach(table::free);
      mayHaveStrays = false;
    }
  }

  /** Frees the locks of the sessions whose lease has run out, and tells whether there were any. */
  private boolean freeDead(List<ShowLocksResponseElement> all) {
    long now = LockTable.lastHeartbeat(all);
    boolean freed = false;
    for (Map.Entry<Agent, List<ShowLocksResponseElement>> session :
        LockTable.byAgent(all).entrySet()) {
      if (now - LockTable.lastHeartbeat(session.getValue()) > session.getKey().leaseMillis()) {
        session.getValue().forEach(lock -> table.free(lock.getLockid()));
        lost |= session.getKey().equals(agent);
        freed = true;
      }
    }
    return freed;
  }
}
