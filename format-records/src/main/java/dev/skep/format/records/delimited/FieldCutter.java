package dev.skep.format.records.delimited;

import dev.skep.core.vector.Batch;
import dev.skep.format.records.bytes.ByteSearch;
import dev.skep.format.records.bytes.Slices;

/**
 * Cuts a batch of records into fields, one column at a time from left to right.
 *
 * <p>Within a record each field must wait for the one before. Across records none does, so the
 * processor overlaps them, and a column's cells are alike enough for it to predict its branches.
 */
final class FieldCutter {
  private final Separator separator;
  private final Slices cells = new Slices(Batch.CAPACITY);

  /** Where each record's next field starts: beyond the record's end once it has no more. */
  private final int[] positions = new int[Batch.CAPACITY];

  private Slices records = new Slices(0);

  FieldCutter(Separator separator) {
    this.separator = separator;
  }

  void start(Slices batch) {
    records = batch;
    cells.reset(batch.bytes(), batch.count());
    for (int row = 0; row < batch.count(); row++) {
      positions[row] = batch.start(row);
    }
  }

  void skip(int fields) {
    if (fields > 1 && separator.isPlain()) {
      skipPlain(records, separator.bytes()[0], fields);
    } else {
      for (int field = 0; field < fields; field++) {
        next();
      }
    }
  }

  /** The next field of each record, valid until the next call. */
  Slices next() {
    if (separator.isPlain()) {
      cutPlain(records, separator.bytes()[0]);
      return cells;
    }
    for (int row = 0; row < records.count(); row++) {
      int end = separator.find(records.bytes(), positions[row], records.end(row));
      take(row, end, separator.length());
    }
    return cells;
  }

  /** All that is left of each record. */
  Slices rest() {
    for (int row = 0; row < records.count(); row++) {
      take(row, records.end(row), 1);
    }
    return cells;
  }

  private void cutPlain(Slices batch, byte delimiter) {
    byte[] bytes = batch.bytes();
    for (int row = 0; row < batch.count(); row++) {
      take(row, ByteSearch.indexOf(bytes, positions[row], batch.end(row), delimiter), 1);
    }
  }

  private void skipPlain(Slices batch, byte delimiter, int fields) {
    byte[] bytes = batch.bytes();
    for (int row = 0; row < batch.count(); row++) {
      positions[row] =
          ByteSearch.indexOfNth(bytes, positions[row], batch.end(row), delimiter, fields) + 1;
    }
  }

  private void take(int row, int end, int gap) {
    int start = positions[row];
    if (start > end) {
      cells.setMissing(row);
    } else {
      cells.set(row, start, end);
      positions[row] = end + gap;
    }
  }
}
