package dev.skep.planner.engine;

/** Memory and threads on which the engines of many sessions draw together. Any thread may call. */
public interface EnginePool extends AutoCloseable {
  /** An engine for one session, whose own memory setting has no effect. */
  Engine open();

  /** Its engines must have been closed. */
  @Override
  default void close() {}
}
