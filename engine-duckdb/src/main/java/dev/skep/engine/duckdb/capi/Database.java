package dev.skep.engine.duckdb.capi;

import java.lang.foreign.Arena;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** An instance of DuckDB, with its threads and its memory, and one database that is not stored. */
public final class Database implements AutoCloseable {
  private final long environment;
  private final long instance;
  private final Set<Bridge> registered = EnumSet.noneOf(Bridge.class);

  /** The functions through which SQL calls Java. Each takes a number of {@link Callbacks} first. */
  public enum Bridge {
    /** Calls a {@link ScalarCallback} whose result follows from its arguments. */
    SCALAR,
    /**
     * The same for one that never fails, which DuckDB may therefore call on rows that a filter
     * drops.
     */
    TOTAL_SCALAR,
    /** Calls a {@link ScalarCallback} once for each row, and never ahead of time. */
    VOLATILE_SCALAR,
    /** Calls an {@link AggregateCallback}. */
    AGGREGATE,
    /** Calls a {@link TableCallback}. */
    TABLE
  }

  public Database(Map<String, String> options) {
    environment = Api.ENVIRONMENT_CREATE.get();
    try (Arena arena = Arena.ofConfined()) {
      long names = Memory.text(arena, options.keySet().toArray(new String[0]));
      long values = Memory.text(arena, options.values().toArray(new String[0]));
      instance = Api.INSTANCE_CREATE_WITH_OPTIONS.get(environment, names, values, options.size());
      Api.INSTANCE_ATTACH.call(
          instance, Memory.text(arena, "memory"), Memory.text(arena, ":memory:"), 0, 1);
    }
  }

  public Connection connect() {
    return new Connection(Api.CONNECTION_CREATE.get(instance));
  }

  /** Runs a statement on a connection of its own, which nobody can interrupt. */
  public void execute(String sql) {
    try (Connection connection = connect()) {
      connection.execute(sql);
    }
  }

  /** The function's name in SQL. It is linked on first use, which many statements never pay for. */
  public synchronized String nameOf(Bridge bridge) {
    String name = "java_".concat(bridge.name());
    if (registered.add(bridge)) {
      long connection = Api.CONNECTION_CREATE.get(instance);
      try {
        switch (bridge) {
          case SCALAR, TOTAL_SCALAR, VOLATILE_SCALAR ->
              ScalarBridge.register(connection, name, bridge);
          case AGGREGATE -> AggregateBridge.register(connection, name);
          case TABLE -> TableBridge.register(connection, name);
        }
      } finally {
        Api.CONNECTION_DESTROY.destroy(connection);
      }
    }
    return name;
  }

  @Override
  public void close() {
    Api.INSTANCE_DESTROY.destroy(instance);
    Api.ENVIRONMENT_DESTROY.destroy(environment);
  }
}
