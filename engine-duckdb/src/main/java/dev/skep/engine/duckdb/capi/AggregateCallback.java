package dev.skep.engine.duckdb.capi;

import java.util.function.IntFunction;

/**
 * The Java side of an aggregate function. DuckDB keeps one {@code int} for each group, 0 at first,
 * by which the callback finds the group's state. Several threads may call it, for different groups.
 */
public interface AggregateCallback {
  /** As DuckDB's SQL spells it. */
  String returnType();

  /** Adds each row to the group at the same position. */
  void update(IntFunction<VectorHandle> arguments, Groups groups);

  /** Adds each source, which stays as it is, to the target at the same position. */
  void combine(Groups sources, Groups targets);

  /** Sets a row of the result for each group, from {@code offset} on. */
  void finish(Groups groups, VectorHandle result, int offset);

  void discard(Groups groups);

  /** An array of pointers to groups, in which one may stand many times. */
  final class Groups {
    private final long[] addresses;

    Groups(long address, int count) {
      addresses = new long[count];
      Memory.read(address, addresses, count);
    }

    public int count() {
      return addresses.length;
    }

    public int get(int index) {
      return (int) Memory.getLong(addresses[index]);
    }

    public void set(int index, int state) {
      Memory.putLong(addresses[index], state);
    }
  }
}
