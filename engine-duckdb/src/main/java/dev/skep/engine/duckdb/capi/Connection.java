package dev.skep.engine.duckdb.capi;

import java.lang.foreign.Arena;
import java.util.function.Consumer;

/** Runs one query at a time. The thread that asks for rows works on them too. */
public final class Connection implements AutoCloseable {
  private final long handle;
  private boolean closed;

  Connection(long handle) {
    this.handle = handle;
  }

  public void execute(String sql) {
    query(sql, _ -> {});
  }

  /**
   * Hands over the rows as they are made; DuckDB pauses when it is far enough ahead. An exception
   * of the consumer or of a callback ends the query and is thrown here.
   */
  public void query(String sql, Consumer<Chunk> consumer) {
    try {
      long result = start(sql);
      try {
        drain(result, consumer);
      } finally {
        Api.RESULT_DESTROY.destroy(result);
      }
    } catch (DuckDbException e) {
      throw Callbacks.original(e);
    }
  }

  /** Ends the running query, if there is one. Any thread may call. */
  public synchronized void interrupt() {
    if (!closed) {
      Api.CONNECTION_INTERRUPT.call(handle);
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    Api.CONNECTION_DESTROY.destroy(handle);
  }

  private long start(String sql) {
    long statement = parse(sql);
    try {
      return Api.STATEMENT_EXECUTE.get(handle, statement, 0, 0, 0);
    } finally {
      Api.SQL_STATEMENT_DESTROY.destroy(statement);
    }
  }

  private long parse(String sql) {
    try (Arena arena = Arena.ofConfined()) {
      long statements = Api.PARSE_SQL.get(handle, arena.allocateFrom(sql).address());
      try {
        return Api.STATEMENT_ITERATOR_NEXT.get(statements);
      } finally {
        Api.STATEMENT_ITERATOR_DESTROY.destroy(statements);
      }
    }
  }

  private static void drain(long result, Consumer<Chunk> consumer) {
    for (long chunk = Api.RESULT_FETCH_CHUNK.get(result);
        chunk != 0;
        chunk = Api.RESULT_FETCH_CHUNK.get(result)) {
      try {
        consumer.accept(new Chunk(chunk));
      } finally {
        Api.DATA_CHUNK_DESTROY.destroy(chunk);
      }
    }
  }
}
