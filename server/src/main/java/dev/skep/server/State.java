package dev.skep.server;

/** Where an operation stands. */
public enum State {
  /** It waits for an earlier one of its session, or for its turn on the engine. */
  QUEUED,
  RUNNING,
  FINISHED,
  FAILED,
  CANCELLED,
  TIMED_OUT;

  public boolean isDone() {
    return this != QUEUED && this != RUNNING;
  }
}
