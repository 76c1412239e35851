package dev.skep.format.records.container;

import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.codec.Codec;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes an RCFile, in the layout that {@link RcFileReader} describes. */
public final class RcFileWriter implements Closeable {
  private final SyncedOutput output;
  private final GroupSize groupSize;
  private final List<Column> columns;
  private int rows;

  /** A group ends once it has this many rows or bytes. */
  public record GroupSize(int rows, int bytes) {}

  public RcFileWriter(
      OutputStream stream, int columnCount, @Nullable Codec codec, GroupSize groupSize) {
    Map<String, String> metadata = Map.of(RcFileReader.COLUMN_COUNT, String.valueOf(columnCount));
    this.output =
        new SyncedOutput(
            stream,
            new SyncedHeader(
                SyncedHeader.RC_KEY_CLASS, "", codec, false, metadata, SyncedHeader.newSync()));
    this.groupSize = groupSize;
    this.columns = Stream.generate(Column::new).limit(columnCount).toList();
  }

  /** Where to append the present row's cell of a column. */
  public ByteSink cell(int column) {
    return columns.get(column).values;
  }

  public void endRow() throws IOException {
    long bytes = 0;
    for (Column column : columns) {
      column.endCell();
      bytes += column.values.size();
    }
    rows++;
    if (rows >= groupSize.rows() || bytes >= groupSize.bytes()) {
      writeGroup();
    }
  }

  @Override
  public void close() throws IOException {
    try (output) {
      if (rows > 0) {
        writeGroup();
      }
    }
  }

  private void writeGroup() throws IOException {
    ByteSink key = new ByteSink();
    ByteSink storedValues = new ByteSink();
    key.writeVarLong(rows);
    for (Column column : columns) {
      column.endRun();
      key.writeVarLong(output.store(column.values, storedValues));
      key.writeVarLong(column.values.size());
      key.writeVarLong(column.lengths.size());
      key.write(column.lengths);
      column.clear();
    }
    ByteSink target = output.nextRecord();
    target.writeInt(key.size() + storedValues.size());
    target.writeInt(key.size());
    int storedKeyLength = target.extend(Integer.BYTES);
    target.setFixed(storedKeyLength, output.store(key, target), Integer.BYTES);
    target.write(storedValues);
    rows = 0;
  }

  private static final class Column {
    private final ByteSink values = new ByteSink();
    private final ByteSink lengths = new ByteSink();
    private int cellStart;
    private int lastLength = -1;
    private int repeats;

    void endCell() {
      int length = values.size() - cellStart;
      cellStart = values.size();
      if (length == lastLength) {
        repeats++;
      } else {
        endRun();
        lengths.writeVarLong(length);
        lastLength = length;
      }
    }

    void endRun() {
      if (repeats > 0) {
        lengths.writeVarLong(~repeats);
        repeats = 0;
      }
    }

    void clear() {
      values.clear();
      lengths.clear();
      cellStart = 0;
      lastLength = -1;
    }
  }
}
