package dev.skep.storage.lock;

import dev.skep.catalog.json.Document;
import dev.skep.core.Notices;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.lock.Lock.Mode;
import dev.skep.storage.lock.Lock.Purpose;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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
  private static final String HOLDER_SUFFIX = ".holder";

  /** Locks that were taken together. Closing gives them up, and is harmless a second time. */
  public final class Held implements AutoCloseable {
    private final Object owner;
    private final List<Lock> locks = new ArrayList<>();

    private Held(Object owner) {
      this.owner = owner;
    }

    @Override
    public void close() {
      try {
        while (!locks.isEmpty()) {
          file().unlock(locks.removeLast().name(), owner);
        }
        if (held.remove(this)) {
          publish();
        }
      } catch (IOException e) {
        throw FileErrors.of(e);
      }
    }
  }

  /** One try at a lock. */
  private interface Attempt {
    boolean succeeds() throws IOException;
  }

  private final Path folder;
  private final String user;
  private final Supplier<Settings> settings;
  private final Notices notices;
  private final String id =
      Long.toHexString(ThreadLocalRandom.current().nextLong()) + HOLDER_SUFFIX;
  private final List<Held> held = new ArrayList<>();
  private @Nullable LockFile opened;

  public Locks(Path folder, String user, Supplier<Settings> settings, Notices notices) {
    this.folder = folder;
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
    Held taken = new Held(this);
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
    } catch (IOException e) {
      taken.close();
      throw FileErrors.of(e);
    } catch (RuntimeException e) {
      taken.close();
      throw e;
    }
  }

  /** Claims a piece of work, unless whoever has it, in this session or another, is still alive. */
  public Optional<Held> tryClaim(String work) {
    Held claim = new Held(new Object());
    Lock lock = new Lock(Purpose.ALIVE, work, Mode.EXCLUSIVE);
    try {
      if (!file().tryLock(lock.name(), lock.mode(), claim.owner)) {
        return Optional.empty();
      }
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
    claim.locks.add(lock);
    return Optional.of(claim);
  }

  /** Waits until it can claim a piece of work. */
  public Held claim(String work) {
    Held claim = new Held(new Object());
    Lock lock = new Lock(Purpose.ALIVE, work, Mode.EXCLUSIVE);
    try {
      await(lock, () -> file().tryLock(lock.name(), lock.mode(), claim.owner));
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
    claim.locks.add(lock);
    return claim;
  }

  /** The live sessions that hold locks. What dead ones have left is cleared on the way. */
  public List<Holder> holders() {
    List<Holder> holders = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "*" + HOLDER_SUFFIX)) {
      for (Path entry : entries) {
        Optional<Held> dead = tryClaim(entry.getFileName().toString());
        if (dead.isPresent()) {
          dead.get().close();
          Files.deleteIfExists(entry);
        } else {
          readHolder(entry).ifPresent(holders::add);
        }
      }
    } catch (NoSuchFileException neverLocked) {
      return List.of();
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
    return holders;
  }

  @Override
  public void close() {
    List.copyOf(held).forEach(Held::close);
    if (opened == null) {
      return;
    }
    try {
      opened.unlock(aliveName(), this);
      opened.close();
      opened = null;
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  /** A writer shuts a gate while it waits, so that a stream of readers cannot starve it. */
  private void take(Lock lock) throws IOException {
    LockFile file = file();
    String gate = "gate " + lock.name();
    if (ownLocks().stream().anyMatch(own -> own.name().equals(lock.name()))) {
      if (!file.tryLock(lock.name(), lock.mode(), this)) {
        throw LOCKED_BY_SESSION.of(lock.subject());
      }
      return;
    }
    await(lock, () -> file.tryLock(gate, lock.mode(), this));
    try {
      await(lock, () -> file.tryLock(lock.name(), lock.mode(), this));
    } finally {
      file.unlock(gate, this);
    }
  }

  private void await(Lock lock, Attempt attempt) throws IOException {
    if (attempt.succeeds()) {
      return;
    }
    publish();
    int timeout = settings.get().get(TIMEOUT);
    long start = System.nanoTime();
    boolean told = false;
    for (int pause = 1; !attempt.succeeds(); pause = Math.min(pause + 1, LONGEST_PAUSE_MILLIS)) {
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

  private List<Lock> ownLocks() {
    return held.stream().flatMap(group -> group.locks.stream()).toList();
  }

  private void publish() throws IOException {
    List<Lock> locks = ownLocks();
    // Truncating a file makes ext4 flush it when it is closed, which a new file is spared.
    Files.deleteIfExists(folder.resolve(id));
    if (!locks.isEmpty()) {
      Files.writeString(
          folder.resolve(id),
          new Holder(ProcessHandle.current().pid(), user, locks).toDocument().toString());
    }
  }

  private static Optional<Holder> readHolder(Path file) throws IOException {
    try {
      return Optional.of(Holder.of(Document.parse(Files.readString(file))));
    } catch (NoSuchFileException | IllegalArgumentException beingRewritten) {
      return Optional.empty();
    }
  }

  private String aliveName() {
    return new Lock(Purpose.ALIVE, id, Mode.EXCLUSIVE).name();
  }

  private LockFile file() throws IOException {
    if (opened == null) {
      opened = LockFile.open(folder);
      opened.tryLock(aliveName(), Mode.EXCLUSIVE, this);
    }
    return opened;
  }
}
