package dev.skep.core.part;

import org.jspecify.annotations.Nullable;

/**
 * Makes a class's loader the thread's context loader until it is closed. Hadoop, Spark and Hive
 * look for their classes and resources there.
 */
public final class ContextLoader implements AutoCloseable {
  private final Thread thread = Thread.currentThread();
  private final @Nullable ClassLoader earlier = thread.getContextClassLoader();

  public ContextLoader(Class<?> type) {
    thread.setContextClassLoader(type.getClassLoader());
  }

  @Override
  public void close() {
    thread.setContextClassLoader(earlier);
  }
}
