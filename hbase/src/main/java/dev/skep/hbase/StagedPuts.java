package dev.skep.hbase;

import java.io.BufferedInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** A file of puts, which never outlives its statement. */
final class StagedPuts {
  private static final int STARTS_PUT = 1;
  private static final long BYTES_PER_REQUEST = 4 << 20;

  /** Servers warn of requests with over 5,000 rows, and may be set to refuse them. */
  private static final int ROWS_PER_REQUEST = 4000;

  private StagedPuts() {}

  static void write(Put put, DataOutput output) throws IOException {
    output.write(STARTS_PUT);
    Bytes.writeByteArray(output, put.getRow());
    output.writeLong(put.getTimestamp());
    output.writeInt(put.size());
    for (List<Cell> cells : put.getFamilyCellMap().values()) {
      for (Cell cell : cells) {
        Bytes.writeByteArray(output, CellUtil.cloneFamily(cell));
        Bytes.writeByteArray(output, CellUtil.cloneQualifier(cell));
        Bytes.writeByteArray(output, CellUtil.cloneValue(cell));
      }
    }
  }

  /** Stores the file's puts in its order. */
  static void deliver(InputStream file, Table table) throws IOException {
    DataInputStream input = new DataInputStream(new BufferedInputStream(file, 1 << 16));
    for (List<Put> puts = next(input); !puts.isEmpty(); puts = next(input)) {
      table.put(puts);
    }
  }

  private static List<Put> next(DataInputStream input) throws IOException {
    List<Put> puts = new ArrayList<>();
    long bytes = 0;
    while (bytes < BYTES_PER_REQUEST
        && puts.size() < ROWS_PER_REQUEST
        && input.read() == STARTS_PUT) {
      puts.add(read(input));
      bytes += puts.getLast().heapSize();
    }
    return puts;
  }

  private static Put read(DataInput input) throws IOException {
    Put put = new Put(Bytes.readByteArray(input), input.readLong());
    for (int cells = input.readInt(); cells > 0; cells--) {
      put.addColumn(
          Bytes.readByteArray(input), Bytes.readByteArray(input), Bytes.readByteArray(input));
    }
    return put;
  }
}
