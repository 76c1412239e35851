package dev.skep.functions.declare;

import dev.skep.core.value.Bytes;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * One thread's memory of what it has made from texts, such as compiled patterns. It stays small.
 */
public final class Remembered<T> {
  private static final int MOST_ENTRIES = 256;

  private final Function<Bytes, T> maker;
  private final Map<Bytes, T> made = new HashMap<>();

  public Remembered(Function<Bytes, T> maker) {
    this.maker = maker;
  }

  public T get(Bytes text) {
    if (made.size() > MOST_ENTRIES) {
      made.clear();
    }
    return made.computeIfAbsent(text, maker);
  }
}
