package dev.skep.engine.duckdb.callback;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Objects under small positive numbers, which are used again once free. Reading takes no lock. */
final class Slots<T> {
  private static final int FIRST_CAPACITY = 64;

  private volatile @Nullable Object[] objects = new Object[FIRST_CAPACITY];
  private int[] free = new int[FIRST_CAPACITY];
  private int freeCount;
  private int highest;

  synchronized int add(T object) {
    int slot = freeCount > 0 ? free[--freeCount] : ++highest;
    if (slot == free.length) {
      free = Arrays.copyOf(free, 2 * slot);
      @Nullable Object[] full = objects;
      objects = Arrays.copyOf(full, 2 * slot);
    }
    objects[slot] = object;
    return slot;
  }

  @SuppressWarnings("unchecked") // Only add puts an object in.
  T get(int slot) {
    return (T) requireNonNull(objects[slot]);
  }

  synchronized void remove(int slot) {
    objects[slot] = null;
    free[freeCount++] = slot;
  }
}
