package dev.skep.storage.lock;

import dev.skep.storage.lock.Lock.Mode;
import java.time.Duration;
import java.util.List;

/**
 * Where one session's locks are kept, such that they free themselves when its process dies. Order,
 * waiting and taking a lock twice are the business of {@link Locks}.
 */
public interface LockStore extends AutoCloseable {
  /** Takes a name that this session does not hold, unless another is in the way. Never waits. */
  boolean tryLock(String name, Mode mode);

  /** Gives up a name. It must not fail because the lock has been lost. */
  void unlock(String name, Mode mode);

  /** Tells other sessions what this one holds now, which may be nothing. */
  void publish(Holder holder);

  /** What the live sessions have published. What dead ones have left is cleared on the way. */
  List<Holder> holders();

  /** Fails if a lock that was taken may have been lost. Any thread may call. */
  void checkHeld();

  /** How long a session that has lost its locks may take to finish the step that it was at. */
  Duration grace();

  @Override
  void close();
}
