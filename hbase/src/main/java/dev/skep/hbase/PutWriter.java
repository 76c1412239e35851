package dev.skep.hbase;

import static java.util.Objects.requireNonNull;

import dev.skep.core.error.SkepException;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.format.Layout;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

/** Stages rows as puts, and refuses now what HBase would refuse halfway through storing them. */
final class PutWriter implements BatchWriter {
  private static final String LARGEST_CELL = "hbase.client.keyvalue.maxsize";
  private static final int EXCERPT_BYTES = 60;

  private final Layout layout;
  private final List<ColumnCodec> codecs;
  private final int keyColumn;
  private final int timestampColumn;
  private final long fixedTimestamp;
  private final int largestCell;
  private final DataOutputStream output;

  PutWriter(
      Layout layout,
      Mapping mapping,
      IntFunction<ColumnCodec> codec,
      Configuration configuration,
      OutputStream output) {
    this.layout = layout;
    codecs = IntStream.range(0, layout.columns().size()).mapToObj(codec).toList();
    keyColumn = mapping.keyColumn();
    timestampColumn = mapping.sources().indexOf(new Source.Timestamp());
    fixedTimestamp = mapping.number("hbase.put.timestamp").orElse(-1L);
    largestCell = configuration.getInt(LARGEST_CELL, 0);
    this.output = new DataOutputStream(new BufferedOutputStream(output, 1 << 16));
  }

  @Override
  public void write(Batch batch) throws IOException {
    for (int row = 0; row < batch.rows(); row++) {
      long timestamp = timestamp(batch, row);
      Put put = new Put(key(batch, row), timestamp < 0 ? HConstants.LATEST_TIMESTAMP : timestamp);
      for (int column = 0; column < codecs.size(); column++) {
        Object value = batch.column(column).get(row);
        if (value != null) {
          codecs.get(column).addTo(put, value);
        }
      }
      check(put);
      StagedPuts.write(put, output);
    }
  }

  @Override
  public void close() throws IOException {
    output.close();
  }

  private byte[] key(Batch batch, int row) {
    Object value = batch.column(keyColumn).get(row);
    if (value == null) {
      throw invalid("HBase row key cannot be NULL");
    }
    byte[] key = codecs.get(keyColumn).key(value);
    if (key.length == 0 || key.length > HConstants.MAX_ROW_LENGTH) {
      throw invalid(
          "a key has %d bytes, and must have from 1 to %d"
              .formatted(key.length, HConstants.MAX_ROW_LENGTH));
    }
    return key;
  }

  /** Negative to leave it to the server. */
  private long timestamp(Batch batch, int row) {
    if (fixedTimestamp >= 0 || timestampColumn < 0 || batch.column(timestampColumn).isNull(row)) {
      return fixedTimestamp;
    }
    Vector times = batch.column(timestampColumn);
    return times.type() == PrimitiveType.BIGINT
        ? times.getLong(row)
        : Instant.ofEpochSecond(times.getSeconds(row), times.getNanos(row)).toEpochMilli();
  }

  private void check(Put put) {
    if (put.isEmpty()) {
      throw invalid(
          "No columns to insert, as all but the key " + excerpt(put) + " are NULL or empty maps");
    }
    for (List<Cell> cells : put.getFamilyCellMap().values()) {
      for (Cell cell : cells) {
        // The server counts four bytes more than the client does.
        if (largestCell > 0 && cell.getSerializedSize() + Integer.BYTES > largestCell) {
          throw invalid(
              "a cell of the key %s is larger than %s (%d bytes)"
                  .formatted(excerpt(put), LARGEST_CELL, largestCell));
        }
      }
    }
  }

  private static String excerpt(Put put) {
    return "'"
        + Bytes.toStringBinary(put.getRow(), 0, Math.min(put.getRow().length, EXCERPT_BYTES))
        + "'";
  }

  private SkepException invalid(String reason) {
    return HBaseErrors.INVALID_HBASE_ROW.of(requireNonNull(layout.table()), reason);
  }
}
