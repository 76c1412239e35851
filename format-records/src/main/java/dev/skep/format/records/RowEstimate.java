package dev.skep.format.records;

import dev.skep.storage.format.Layout;

/** A guess at the rows of a file that neither counts them nor is cheap to sample. */
final class RowEstimate {
  private static final int TYPICAL_CELL_BYTES = 8;

  private RowEstimate() {}

  static long bySize(long bytes, Layout layout) {
    return Math.ceilDiv(bytes, TYPICAL_CELL_BYTES * Math.max(1, layout.columns().size()));
  }
}
