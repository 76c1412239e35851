package dev.skep.functions.aggregate;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Distinct numbers in ascending order, each with a count. New numbers wait in a buffer and are
 * sorted in together, so {@link #settle} comes before any reading.
 */
final class Tally implements Serializable {
  private static final int LEAST_BUFFER = 1024;

  private double[] values = {};
  private long[] counts = {};
  private int size;
  private long total;
  private double[] waiting = new double[4];
  private int waitingCount;

  int size() {
    return size;
  }

  long total() {
    return total;
  }

  double value(int index) {
    return values[index];
  }

  long count(int index) {
    return counts[index];
  }

  void add(double value) {
    if (waitingCount >= Math.max(LEAST_BUFFER, size)) {
      settle();
    } else if (waitingCount == waiting.length) {
      waiting = Arrays.copyOf(waiting, 2 * waitingCount);
    }
    waiting[waitingCount++] = value;
  }

  /** Leaves the other as it is. */
  void addAll(Tally other) {
    mergeIn(other.values, other.counts, other.size);
    for (int index = 0; index < other.waitingCount; index++) {
      add(other.waiting[index]);
    }
  }

  void settle() {
    Arrays.sort(waiting, 0, waitingCount);
    mergeIn(waiting, null, waitingCount);
    waitingCount = 0;
  }

  /** Replaces each number whose index passes the test, and the next, with their weighted mean. */
  void joinWithNext(IntPredicate test) {
    int kept = 0;
    int index = 0;
    while (index < size) {
      double value = values[index];
      long count = counts[index];
      if (index + 1 < size && test.test(index)) {
        index++;
        double both = (double) (count + counts[index]);
        value = value * ((double) count / both) + values[index] / both * (double) counts[index];
        count += counts[index];
      }
      values[kept] = value;
      counts[kept++] = count;
      index++;
    }
    size = kept;
  }

  /** Merges sorted numbers, each of which counts once if there are no counts. */
  private void mergeIn(double[] added, long @Nullable [] addedCounts, int addedSize) {
    if (addedSize == 0) {
      return;
    }
    double[] mergedValues = new double[size + addedSize];
    long[] mergedCounts = new long[size + addedSize];
    int merged = 0;
    int own = 0;
    int next = 0;
    while (own < size || next < addedSize) {
      boolean takesOwn =
          next == addedSize || (own < size && Double.compare(values[own], added[next]) <= 0);
      double value = takesOwn ? values[own] : added[next];
      long count = takesOwn ? counts[own] : addedCounts == null ? 1 : addedCounts[next];
      if (takesOwn) {
        own++;
      } else {
        next++;
        total += count;
      }
      if (merged == 0 || Double.compare(mergedValues[merged - 1], value) != 0) {
        mergedValues[merged++] = value;
      }
      mergedCounts[merged - 1] += count;
    }
    values = mergedValues;
    counts = mergedCounts;
    size = merged;
  }
}
