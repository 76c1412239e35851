package dev.skep.format.records.container;

import com.google.common.primitives.Ints;
import dev.skep.core.vector.Batch;
import dev.skep.format.records.bytes.ByteCursor;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.bytes.MalformedDataException;
import dev.skep.format.records.bytes.Slices;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads the cells of an RCFile. Each group of rows has a key, with the length of every cell, and
 * then each column's cells end to end. Columns that are not wanted are passed over unread.
 */
public final class RcFileReader implements Closeable {
  static final String COLUMN_COUNT = "hive.io.rcfile.column.number";

  /** Each takes memory before any of its data has been seen. */
  private static final int MOST_COLUMNS = 100_000;

  private final SeekableByteChannel channel;
  private final FileInput input;
  private final SyncedRange range;
  private final List<Column> columns = new ArrayList<>();
  private final ByteSink key = new ByteSink();
  private long groupOffset;
  private int leftInGroup;

  /** The bytes that a column takes, in the groups read so far. */
  public record ColumnSize(long plain, long stored) {}

  public RcFileReader(SeekableByteChannel channel, long start, long end, IntPredicate wanted)
      throws IOException {
    this.channel = channel;
    this.input = new FileInput(channel);
    SyncedHeader header = SyncedHeader.read(input, "an RCFile");
    if (!header.isRcFile()) {
      throw new MalformedDataException("it is a SequenceFile, not an RCFile");
    }
    Integer count = Ints.tryParse(header.metadata().getOrDefault(COLUMN_COUNT, ""));
    if (count == null || count < 0 || count > MOST_COLUMNS) {
      throw new MalformedDataException("its header gives no plausible number of columns");
    }
    for (int column = 0; column < count; column++) {
      columns.add(new Column(wanted.test(column)));
    }
    this.range = new SyncedRange(input, header, start, end);
  }

  public int columnCount() {
    return columns.size();
  }

  /** Moves to the next rows and gives their number, which is 0 only at the end. */
  public int next() throws IOException {
    while (leftInGroup == 0) {
      groupOffset = input.position();
      if (!range.hasRecord()) {
        return 0;
      }
      readGroup();
    }
    int rows = Math.min(leftInGroup, Batch.CAPACITY);
    for (Column column : columns) {
      column.advance(rows);
    }
    leftInGroup -= rows;
    return rows;
  }

  /** The present rows' cells of a wanted column; null if the file has no such column. */
  public @Nullable Slices cells(int column) {
    return column < columns.size() ? columns.get(column).cells : null;
  }

  /** Where the group of the present rows starts. */
  public long offset() {
    return groupOffset;
  }

  public ColumnSize size(int column) {
    return columns.get(column).size;
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private void readGroup() throws IOException {
    // The lengths of the whole group and of the plain key, which the key itself implies.
    input.skip(2 * Integer.BYTES);
    key.clear();
    range.appendContents(key, input.readInt());
    ByteCursor entries = new ByteCursor().reset(key);
    leftInGroup = entries.readCount();
    for (Column column : columns) {
      column.read(entries);
    }
  }

  private final class Column {
    private final boolean wanted;
    private final Slices cells;
    private final ByteSink contents = new ByteSink();
    private final ByteCursor values = new ByteCursor();
    private final ByteCursor lengths = new ByteCursor();
    private ColumnSize size = new ColumnSize(0, 0);
    private int length;
    private long repeats;

    Column(boolean wanted) {
      this.wanted = wanted;
      this.cells = new Slices(wanted ? Batch.CAPACITY : 0);
    }

    void read(ByteCursor entries) throws IOException {
      int storedLength = entries.readCount();
      int plainLength = entries.readCount();
      int lengthsStart = entries.skip(entries.readCount());
      lengths.reset(entries.array(), lengthsStart, entries.position());
      size = new ColumnSize(size.plain() + plainLength, size.stored() + storedLength);
      repeats = 0;
      contents.clear();
      if (wanted && plainLength > 0) {
        range.appendContents(contents, storedLength);
      } else {
        input.skip(storedLength);
      }
      values.reset(contents);
    }

    void advance(int rows) throws MalformedDataException {
      if (!wanted) {
        return;
      }
      for (int row = 0; row < rows; row++) {
        int start = values.skip(nextLength());
        cells.set(row, start, values.position());
      }
      cells.reset(contents.array(), rows);
    }

    /** A negative entry is the complement of how many more cells have the last length. */
    private int nextLength() throws MalformedDataException {
      if (repeats == 0) {
        long entry = lengths.readVarLong();
        if (entry >= 0) {
          length = ByteCursor.checkedCount(entry);
          return length;
        }
        repeats = ~entry;
      }
      repeats--;
      return length;
    }
  }
}
