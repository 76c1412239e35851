package dev.skep.session.state;

/** The thread on which statements are parsed and planned. */
public final class StatementThread {
  /** Deeply nested statements need it. Only the pages that are touched take memory. */
  private static final long STACK_SIZE = 512L << 20;

  private StatementThread() {}

  public static Thread unstarted(Runnable work) {
    return Thread.ofPlatform().name("skep-statement").stackSize(STACK_SIZE).unstarted(work);
  }
}
