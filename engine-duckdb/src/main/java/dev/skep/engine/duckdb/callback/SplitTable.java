package dev.skep.engine.duckdb.callback;

import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.engine.duckdb.capi.Chunk;
import dev.skep.engine.duckdb.capi.TableCallback;
import dev.skep.engine.duckdb.vector.NativeBatch;
import dev.skep.engine.duckdb.vector.NativeTypes;
import dev.skep.engine.duckdb.vector.NativeVector;
import dev.skep.storage.scan.ScanSplit;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Rows that DuckDB's threads read from splits, side by side and straight into its vectors. */
final class SplitTable implements TableCallback {
  private final List<Type> types;
  private final List<ScanSplit> splits;
  private final long estimatedRows;
  private final boolean parallel;
  private final Runnable checkpoint;
  private final Set<ScanSplit.Reader> open = ConcurrentHashMap.newKeySet();
  private final AtomicInteger splitsRead = new AtomicInteger();

  SplitTable(
      List<Type> types,
      List<ScanSplit> splits,
      long estimatedRows,
      boolean parallel,
      Runnable checkpoint) {
    this.checkpoint = checkpoint;
    this.types = types;
    this.splits = splits;
    this.estimatedRows = estimatedRows;
    this.parallel = parallel;
  }

  /** A table needs a column even where only the number of its rows matters. Nothing reads it. */
  @Override
  public List<String> columnTypes() {
    return types.isEmpty()
        ? List.of(NativeTypes.name(PrimitiveType.VOID))
        : types.stream().map(NativeTypes::name).toList();
  }

  @Override
  public long estimatedRows() {
    return estimatedRows;
  }

  @Override
  public Pass start() {
    AtomicInteger nextSplit = new AtomicInteger();
    return new Pass() {
      @Override
      public int maxThreads() {
        return parallel ? Math.max(1, splits.size()) : 1;
      }

      @Override
      public Worker newWorker() {
        return new SplitWorker(nextSplit);
      }
    };
  }

  int splitCount() {
    return splits.size();
  }

  int splitsRead() {
    return Math.min(splitsRead.get(), splits.size());
  }

  /** Closes the splits that a limit or a failure has left half read. */
  void closeReaders() {
    open.forEach(this::close);
  }

  private void close(ScanSplit.Reader reader) {
    open.remove(reader);
    reader.close();
  }

  private final class SplitWorker implements Worker {
    private final AtomicInteger nextSplit;
    private final List<NativeVector> vectors = NativeBatch.of(types).columns();
    private ScanSplit.@Nullable Reader reader;
    private int split;

    SplitWorker(AtomicInteger nextSplit) {
      this.nextSplit = nextSplit;
    }

    @Override
    public void fill(Chunk chunk) {
      vectors.forEach(vector -> vector.clear(Batch.CAPACITY));
      int rows = read();
      for (int index = 0; index < vectors.size(); index++) {
        vectors.get(index).store(chunk.column(index), 0, rows);
      }
      // DuckDB gives the other columns the size of the first.
      chunk.column(0).resize(rows);
    }

    private int read() {
      while (true) {
        checkpoint.run();
        if (reader == null) {
          int claimed = nextSplit.getAndIncrement();
          if (claimed >= splits.size()) {
            return 0;
          }
          split = claimed;
          reader = splits.get(claimed).open();
          open.add(reader);
        }
        int rows = reader.read(vectors);
        if (rows > 0) {
          return rows;
        }
        close(reader);
        reader = null;
        splitsRead.incrementAndGet();
      }
    }

    @Override
    public long batchIndex() {
      return split;
    }
  }
}
