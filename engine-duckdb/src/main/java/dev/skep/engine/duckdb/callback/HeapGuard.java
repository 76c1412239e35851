package dev.skep.engine.duckdb.callback;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;

/**
 * Ends an aggregate whose groups fill the heap. Left to itself, the JVM collects a nearly full heap
 * again and again before it gives up, which for a large one looks like a hang.
 */
final class HeapGuard {
  private static final ErrorCode FULL =
      ErrorCode.execution(
          "OUT_OF_MEMORY",
          "The groups of %s cannot spill, and do not fit the Java heap of %s MB. Aggregate fewer rows at a time, or start Skep with more, such as --hiveconf skep.memory=%sg, of which the heap gets a quarter");

  private static final Runtime RUNTIME = Runtime.getRuntime();
  private static final long HEAP = RUNTIME.maxMemory();

  /** The share of the heap in use at which it is worth finding out how much of that is garbage. */
  private static final double SUSPECT = 0.92;

  private static final double MOST_LIVE = 0.8;

  private HeapGuard() {}

  /** Does work that makes the function's groups grow, unless there is no room. */
  static void grow(String function, Runnable work) {
    if (usedShare() > SUSPECT && isFullWhenCollected()) {
      throw full(function);
    }
    try {
      work.run();
    } catch (OutOfMemoryError e) {
      // One large group has asked for much at once.
      throw full(function).causedBy(e);
    }
  }

  private static synchronized boolean isFullWhenCollected() {
    if (usedShare() > SUSPECT) {
      System.gc();
      return usedShare() > MOST_LIVE;
    }
    return false;
  }

  private static double usedShare() {
    return (double) (RUNTIME.totalMemory() - RUNTIME.freeMemory()) / HEAP;
  }

  private static SkepException full(String function) {
    return FULL.of(function, HEAP >> 20, Math.ceilDiv(8 * HEAP, 1L << 30));
  }
}
