package dev.skep.engine.spark.cluster;

import dev.skep.planner.engine.EngineContext;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * A process can have one Spark application, so its sessions share that. A statement whose settings
 * call for another, such as one in another queue, waits until no statement is using it.
 */
public final class Applications {
  private static final ReentrantLock LOCK = new ReentrantLock(true);
  private static final Condition RETURNED = LOCK.newCondition();

  private static @Nullable Application current;
  private static int leases;

  /** One statement's use of the application. */
  public record Lease(Application application) implements AutoCloseable {
    @Override
    public void close() {
      LOCK.lock();
      try {
        leases--;
        RETURNED.signalAll();
      } finally {
        LOCK.unlock();
      }
    }
  }

  private Applications() {}

  public static Lease lease(EngineContext context) throws InterruptedException {
    ApplicationSettings wanted = ApplicationSettings.of(context);
    LOCK.lockInterruptibly();
    try {
      while (current != null && !current.serves(wanted)) {
        if (leases > 0) {
          context
              .storage()
              .notices()
              .notice("Waiting for statements that run on Spark with other settings to end.");
          RETURNED.await();
        } else {
          Application old = current;
          current = null;
          old.stop();
        }
      }
      if (current == null) {
        current = Application.start(wanted, context);
      }
      leases++;
      return new Lease(current);
    } finally {
      LOCK.unlock();
    }
  }
}
