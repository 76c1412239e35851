package dev.skep.storage.scan;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import java.io.IOException;
import java.util.List;

/** Reads a scan on the calling thread, for the statements that need rows but no engine. */
public final class Batches {
  /** Takes the rows of a scan. */
  @FunctionalInterface
  public interface Sink {
    void accept(Batch batch) throws IOException;
  }

  private Batches() {}

  /** Hands over every row, in order. Each batch is new, so the sink may keep it. */
  public static void forEach(TableScan scan, Sink sink) throws IOException {
    for (ScanSplit split : scan.splits()) {
      try (ScanSplit.Reader reader = split.open()) {
        for (Batch batch = next(scan, reader); batch.rows() > 0; batch = next(scan, reader)) {
          sink.accept(batch);
        }
      }
    }
  }

  private static Batch next(TableScan scan, ScanSplit.Reader reader) {
    List<HeapVector> vectors =
        scan.spec().types().stream().map(type -> new HeapVector(type, Batch.CAPACITY)).toList();
    return new Batch(vectors, reader.read(vectors));
  }
}
