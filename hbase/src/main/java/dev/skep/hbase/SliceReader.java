package dev.skep.hbase;

import dev.skep.core.error.SkepException;
import dev.skep.core.part.ContextLoader;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.storage.handler.Slice;
import dev.skep.storage.scan.ScanSplit;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.jspecify.annotations.Nullable;

/** Reads the key ranges of a slice, one after another. */
final class SliceReader implements ScanSplit.Reader {
  /** Rows may be of any size, and a batch of large ones must not fill the memory. */
  private static final long BYTES_PER_BATCH = 16 << 20;

  private final Cluster.Lease lease;
  private final TableName name;
  private final Scan cells;
  private final Iterator<Slice.Keys> ranges;
  private final List<ColumnCodec> columns;
  private final Function<Exception, SkepException> failure;
  private @Nullable ResultScanner scanner;

  SliceReader(
      Cluster cluster,
      TableName name,
      Scan cells,
      Slice slice,
      List<ColumnCodec> columns,
      Function<Exception, SkepException> failure) {
    this.name = name;
    this.cells = cells;
    this.columns = columns;
    this.failure = failure;
    ranges = slice.ranges().iterator();
    lease = cluster.lease();
  }

  @Override
  public int read(List<? extends WritableVector> vectors) {
    try (ContextLoader _ = new ContextLoader(SliceReader.class)) {
      int rows = 0;
      for (long bytes = 0; rows < Batch.CAPACITY && bytes < BYTES_PER_BATCH; rows++) {
        Result row = next();
        if (row == null) {
          break;
        }
        for (int column = 0; column < columns.size(); column++) {
          vectors.get(column).set(rows, columns.get(column).read(row));
        }
        bytes += Result.getTotalSizeOfCells(row);
      }
      return rows;
    } catch (IOException e) {
      throw failure.apply(e);
    }
  }

  @Override
  public void close() {
    try (lease) {
      if (scanner != null) {
        scanner.close();
      }
    }
  }

  private @Nullable Result next() throws IOException {
    while (scanner != null || ranges.hasNext()) {
      if (scanner == null) {
        scanner = open(ranges.next());
      }
      Result row = scanner.next();
      if (row != null) {
        return row;
      }
      scanner.close();
      scanner = null;
    }
    return null;
  }

  /** A scanner needs only the connection, and outlives the table that opened it. */
  private ResultScanner open(Slice.Keys keys) throws IOException {
    try (Table table = lease.connection().getTable(name)) {
      return table.getScanner(
          new Scan(cells)
              .withStartRow(keys.from().toByteArray())
              .withStopRow(keys.to().toByteArray()));
    }
  }
}
