package dev.skep.engine.duckdb.callback;

import dev.skep.core.type.Type;
import dev.skep.engine.duckdb.capi.Callbacks;
import dev.skep.engine.duckdb.capi.Database;
import dev.skep.engine.duckdb.capi.Database.Bridge;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.planner.sql.Invocation;
import dev.skep.storage.scan.ScanSplit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Writes the SQL by which one statement calls Java, and keeps what that SQL refers to. */
public final class JavaCalls implements AutoCloseable {
  private final Database database;
  private final Runnable checkpoint;
  private final Callbacks callbacks = new Callbacks();
  private final Queue<SplitTable> tables = new ConcurrentLinkedQueue<>();

  /** Equal functions get one number, so that DuckDB sees equal calls and makes them once. */
  private final Map<Object, Long> numbers = new HashMap<>();

  /** Tables run the checkpoint before each chunk, and it may throw to end the query. */
  public JavaCalls(Database database, Runnable checkpoint) {
    this.checkpoint = checkpoint;
    this.database = database;
  }

  public String scalar(BoundScalar function, List<String> arguments) {
    if (!function.deterministic()) {
      // Each use has its own state, such as a seeded generator.
      return unsharedScalar(function, arguments);
    }
    return call(
        TotalFunctions.contains(function) ? Bridge.TOTAL_SCALAR : Bridge.SCALAR,
        numbers.computeIfAbsent(function, _ -> callbacks.add(new KernelCallback(function))),
        arguments);
  }

  /** For a function whose code does not follow from its signature. */
  public String unsharedScalar(BoundScalar function, List<String> arguments) {
    return call(
        function.deterministic() ? Bridge.SCALAR : Bridge.VOLATILE_SCALAR,
        callbacks.add(new KernelCallback(function)),
        arguments);
  }

  public String aggregate(BoundAggregate function, List<String> arguments, Invocation invocation) {
    long number =
        numbers.computeIfAbsent(function, _ -> callbacks.add(new AccumulatorCallback(function)));
    return invocation.of(database.nameOf(Bridge.AGGREGATE), after(number, arguments));
  }

  /** Unless it is {@code parallel}, one thread reads all the splits in order. */
  public String table(
      List<Type> types, List<ScanSplit> splits, long estimatedRows, boolean parallel) {
    SplitTable table = new SplitTable(types, splits, estimatedRows, parallel, checkpoint);
    tables.add(table);
    return call(Bridge.TABLE, callbacks.add(table), List.of());
  }

  /** Of the splits that Java reads. What DuckDB's own reader takes is not counted. */
  public OptionalDouble shareOfSplitsRead() {
    int all = tables.stream().mapToInt(SplitTable::splitCount).sum();
    return all == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of((double) tables.stream().mapToInt(SplitTable::splitsRead).sum() / all);
  }

  @Override
  public void close() {
    try (callbacks) {
      tables.forEach(SplitTable::closeReaders);
    }
  }

  private String call(Bridge bridge, long number, List<String> arguments) {
    return database.nameOf(bridge) + "(" + after(number, arguments) + ")";
  }

  private static String after(long number, List<String> arguments) {
    return arguments.isEmpty()
        ? Long.toString(number)
        : number + ", " + String.join(", ", arguments);
  }
}
