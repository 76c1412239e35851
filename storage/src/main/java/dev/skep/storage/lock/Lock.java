package dev.skep.storage.lock;

/**
 * A claim on something.
 *
 * @param subject what is claimed, as users name it: {@code db}, {@code db.t}, {@code db.t/ds=1}
 */
public record Lock(Purpose purpose, String subject, Mode mode) {
  /** Locks of different purposes never conflict. They are taken in this order, then by subject. */
  public enum Purpose {
    /** Keeps other writers away, from a statement's start to its end. */
    WRITE,
    /** Shared by readers while they scan, and exclusive while a writer swaps files. */
    READ,
    /** Held for as long as its owner runs, so that others can tell when it has died. */
    ALIVE
  }

  /** Any number of sessions may share a lock, or one may have it alone. */
  public enum Mode {
    SHARED,
    EXCLUSIVE
  }

  /** What two locks have in common when they can conflict. */
  public String name() {
    return purpose + " " + subject;
  }
}
