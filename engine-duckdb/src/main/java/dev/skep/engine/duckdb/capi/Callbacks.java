package dev.skep.engine.duckdb.capi;

import com.google.common.base.Throwables;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * The Java objects that one statement's SQL, and DuckDB's states for it, refer to by number. Close
 * it only when none of the statement's queries is running.
 */
public final class Callbacks implements AutoCloseable {
  private static final String FAILURE_MARK = "Java failure #";

  /** An upcall is told nothing but the number, so all statements share one numbering. */
  private static final Map<Long, Entry> ENTRIES = new ConcurrentHashMap<>();

  private static final AtomicLong LAST_NUMBER = new AtomicLong();

  private final List<Long> numbers = new ArrayList<>();

  private record Entry(Callbacks owner, Object target) {}

  /** Carries the number under which a callback's own exception waits for the statement's thread. */
  private static final class Failed extends RuntimeException {
    private static final long serialVersionUID = 1;

    Failed(long number) {
      super(FAILURE_MARK + number + ";", null, false, false);
    }
  }

  /** The number that stands for the object until this is closed. */
  public synchronized long add(Object target) {
    long number = LAST_NUMBER.incrementAndGet();
    ENTRIES.put(number, new Entry(this, target));
    numbers.add(number);
    return number;
  }

  /** Adds an object that belongs to the same statement as another. */
  static long addBeside(long number, Object target) {
    return entry(number).owner().add(target);
  }

  /** Works on the object with this number. A failure is kept for {@link #original}. */
  static <T> void with(long number, Class<T> type, Consumer<T> work) {
    Entry entry = entry(number);
    try {
      work.accept(type.cast(entry.target()));
    } catch (RuntimeException | Error failure) {
      throw new Failed(entry.owner().add(failure));
    }
  }

  /** The address of a {@code duckdb_v2_opaque} that holds the number, for DuckDB to hand back. */
  static long opaque(Arena arena, long number) {
    return Memory.struct(arena, number, 0, 0);
  }

  /** The number that is the first argument of a call that DuckDB is binding. */
  static long numberIn(long arguments) {
    long value = Api.FUNCTION_BIND_GET_ARG_VALUE.get(arguments, 0);
    try {
      return Api.VALUE_GET_BIGINT.get(value);
    } finally {
      Api.VALUE_DESTROY.destroy(value);
    }
  }

  static String describe(Throwable failure) {
    return failure instanceof Failed
        ? String.valueOf(failure.getMessage())
        : Throwables.getStackTraceAsString(failure);
  }

  /**
   * The exception of the callback that failed the query, if one did. It is found by the mark in
   * DuckDB's message, since DuckDB overlooks some failures, such as those of folding a constant.
   */
  static RuntimeException original(DuckDbException failure) {
    String message = String.valueOf(failure.getMessage());
    int mark = message.indexOf(FAILURE_MARK);
    if (mark < 0) {
      return failure;
    }
    long number =
        Long.parseLong(message, mark + FAILURE_MARK.length(), message.indexOf(';', mark), 10);
    Object thrown = entry(number).target();
    if (thrown instanceof Error error) {
      throw error;
    }
    return (RuntimeException) thrown;
  }

  private static Entry entry(long number) {
    Entry entry = ENTRIES.get(number);
    if (entry == null) {
      throw new IllegalStateException("callback " + number + " has outlived its statement");
    }
    return entry;
  }

  @Override
  public synchronized void close() {
    numbers.forEach(ENTRIES::remove);
    numbers.clear();
  }
}
