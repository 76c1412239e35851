package dev.skep.engine.duckdb.capi;

import java.util.List;

/** The Java side of a table function, whose columns are named {@code f0}, {@code f1} and so on. */
public interface TableCallback {
  /** As DuckDB's SQL spells them. There is at least one. */
  List<String> columnTypes();

  long estimatedRows();

  /** Begins a pass over all the rows. */
  Pass start();

  /** One pass, which threads share. */
  interface Pass {
    int maxThreads();

    Worker newWorker();
  }

  /** One thread's share of a pass. */
  interface Worker {
    /** Fills the chunk and sets its size, which is 0 only when the pass has nothing left. */
    void fill(Chunk chunk);

    /**
     * Numbers the run of rows that the last chunk belongs to. DuckDB restores the order of the rows
     * by it, so it never falls, and no two workers share one.
     */
    long batchIndex();
  }
}
