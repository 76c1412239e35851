package dev.skep.storage.lock;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.core.Notices;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.storage.lock.Lock.Mode;
import dev.skep.storage.lock.Lock.Purpose;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/** One session's way to the locks of a warehouse. A session runs one statement at a time. */
public final class Locks implements AutoCloseable {
  public static final Setting<Integer> TIMEOUT =
      Setting.ofInt("skep.lock.timeout", 6000)
          .requiring(seconds -> seconds >= 0, "0 or more seconds")
          .doc("Seconds that a statement waits for a lock before it fails, naming the holder.");

  private static final ErrorCode LOCK_TIMEOUT =
      ErrorCode.execution(
          "LOCK_TIMEOUT",
          "Locks on the underlying objects cannot be acquired: %s is held by %s, and skep.lock.timeout (%s s) has passed");
  private static final ErrorCode LOCKED_BY_SESSION =
      ErrorCode.execution(
          "LOCKED_BY_SESSION", "This session holds a shared lock on %s. UNLOCK it first.");
  private static final ErrorCode LOCK_WAIT_CANCELLED =
      ErrorCode.execution("LOCK_WAIT_CANCELLED", "Cancelled while waiting for a lock on %s");

  private static final Duration PATIENCE = Duration.ofSeconds(3);
  private static final int LONGEST_PAUSE_MILLIS = 25;

  /** Locks that were taken together. Closing gives them up, and is harmless a second time. */
  public final class Held implements AutoCloseable {
    private final List<Lock> locks = new ArrayList<>();

    private Held() {}

    @Override
    public void close() {
      while (!locks.isEmpty()) {
        release(locks.removeLast().name());
      }
      if (held.remove(this)) {
        publish();
      }
    }
  }

  /** The mode in which the store has granted a name, and how many of our locks rest on that. */
  private record Grant(Mode mode, int uses) {}

  private final LockStore store;
  private final String user;
  private final Supplier<Settings> settings;
  private final Notices notices;
  private final List<Held> held = new ArrayList<>();
  private final Map<String, Grant> grants = new HashMap<>();

  public Locks(LockStore store, String user, Supplier<Settings> settings, Notices notices) {
    this.store = store;
    this.user = user;
    this.settings = settings;
    this.notices = notices;
  }

  /** Waits for all the locks, in the one order that rules out a deadlock. */
  public Held acquire(Collection<Lock> wanted) {
    SortedMap<Lock, Lock> strongest =
        new TreeMap<>(Comparator.comparing(Lock::purpose).thenComparing(Lock::subject));
    for (Lock lock : wanted) {
      strongest.merge(
          lock, lock, (first, second) -> first.mode() == Mode.EXCLUSIVE ? first : second);
    }
    Held taken = new Held();
    if (wanted.isEmpty()) {
      return taken;
    }
    held.add(taken);
    try {
      for (Lock lock : strongest.values()) {
        take(lock);
        taken.locks.add(lock);
      }
      publish();
      return taken;
    } catch (RuntimeException e) {
      taken.close();
      throw e;
    }
  }

  /** Claims a piece of work, unless whoever has it, in this session or another, is still alive. */
  public Optional<Held> tryClaim(String work) {
    Lock lock = new Lock(Purpose.ALIVE, work, Mode.EXCLUSIVE);
    return tryTake(lock.name(), lock.mode()) ? Optional.of(claimed(lock)) : Optional.empty();
  }

  /** Waits until it can claim a piece of work. */
  public Held claim(String work) {
    Lock lock = new Lock(Purpose.ALIVE, work, Mode.EXCLUSIVE);
    await(lock, lock.name());
    return claimed(lock);
  }

  /** The live sessions that hold locks. What dead ones have left is cleared on the way. */
  public List<Holder> holders() {
    return store.holders();
  }

  /** Whether the session holds a lock that it has acquired. */
  public boolean holdsAny() {
    return !held.isEmpty();
  }

  /**
   * Fails if the session's locks may have been lost, as they are with the connection to a shared
   * catalog. It comes before each step that only the locks make safe. Any thread may call.
   */
  public void checkHeld() {
    store.checkHeld();
  }

  /** Lets a session that has lost its locks, but is alive, come to its next {@link #checkHeld}. */
  public void awaitFormerHolder() {
    Uninterruptibles.sleepUninterruptibly(store.grace());
  }

  @Override
  public void close() {
    try (store) {
      List.copyOf(held).forEach(Held::close);
    }
  }

  /** A writer shuts a gate while it waits, so that a stream of readers cannot starve it. */
  private void take(Lock lock) {
    Grant own = grants.get(lock.name());
    if (own != null) {
      // An exclusive lock covers whatever else the session asks for. A shared one is never
      // upgraded.
      if (own.mode() == Mode.SHARED && lock.mode() == Mode.EXCLUSIVE) {
        throw LOCKED_BY_SESSION.of(lock.subject());
      }
      grants.put(lock.name(), new Grant(own.mode(), own.uses() + 1));
      return;
    }
    String gate = "gate " + lock.name();
    await(lock, gate);
    try {
      await(lock, lock.name());
    } finally {
      release(gate);
    }
  }

  private boolean tryTake(String name, Mode mode) {
    boolean taken = !grants.containsKey(name) && store.tryLock(name, mode);
    if (taken) {
      grants.put(name, new Grant(mode, 1));
    }
    return taken;
  }

  private void release(String name) {
    Grant grant = requireNonNull(grants.remove(name));
    if (grant.uses() == 1) {
      store.unlock(name, grant.mode());
    } else {
      grants.put(name, new Grant(grant.mode(), grant.uses() - 1));
    }
  }

  private Held claimed(Lock lock) {
    Held claim = new Held();
    claim.locks.add(lock);
    return claim;
  }

  /** Waits for a name, which is the lock's own or its gate's. */
  private void await(Lock lock, String name) {
    if (tryTake(name, lock.mode())) {
      return;
    }
    publish();
    int timeout = settings.get().get(TIMEOUT);
    long start = System.nanoTime();
    boolean told = false;
    for (int pause = 1;
        !tryTake(name, lock.mode());
        pause = Math.min(pause + 1, LONGEST_PAUSE_MILLIS)) {
      Duration waited = Duration.ofNanos(System.nanoTime() - start);
      if (waited.toSeconds() >= timeout) {
        throw LOCK_TIMEOUT.of(lock.subject(), holdersOf(lock), timeout);
      }
      if (!told && waited.compareTo(PATIENCE) > 0) {
        notices.notice("Waiting for " + lock.subject() + ", which is locked by " + holdersOf(lock));
        told = true;
      }
      try {
        Thread.sleep(pause);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw LOCK_WAIT_CANCELLED.of(lock.subject()).causedBy(e);
      }
    }
  }

  private String holdersOf(Lock lock) {
    List<String> names =
        holders().stream()
            .filter(
                holder ->
                    holder.locks().stream().anyMatch(other -> other.name().equals(lock.name())))
            .map(Holder::toString)
            .distinct()
            .toList();
    return names.isEmpty() ? "another session" : String.join(" and ", names);
  }

  private void publish() {
    List<Lock> locks = held.stream().flatMap(group -> group.locks.stream()).toList();
    store.publish(new Holder(ProcessHandle.current().pid(), user, null, locks));
  }
}
