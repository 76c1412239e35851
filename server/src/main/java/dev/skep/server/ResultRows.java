package dev.skep.server;

import com.google.common.collect.Lists;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.Field;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.session.Failures;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A statement's rows. They are written as fast as the engine makes them, the first few to memory
 * and the rest to a file, so a client that stalls keeps no table locked and no heap filled.
 */
public final class ResultRows {
  private static final ErrorCode RESULT_TOO_LARGE =
      ErrorCode.execution(
          "RESULT_TOO_LARGE",
          "The result takes more than %d bytes (skep.server.max.result.bytes). Add a LIMIT, or"
              + " write it to a table.");
  private static final ErrorCode RESULT_CLOSED =
      ErrorCode.execution("RESULT_CLOSED", "The result has been closed, or has expired");

  private static final int BLOCK_BYTES = 32 << 10;
  private static final int MEMORY_BYTES = 32 << 10;

  /** Past this much, a read gives fewer rows than it was asked for. */
  private static final int READ_BYTES = 8 << 20;

  private final List<Field> columns;
  private final ValuePrinter values;
  private final Path folder;
  private final long mostBytes;

  /** By the number of their first row. */
  private final NavigableMap<Long, Block> blocks = new TreeMap<>();

  // A channel would be closed by the interrupt that cancels a statement.
  private @Nullable RandomAccessFile file;
  private long count;
  private long size;
  private boolean closed;

  private record Block(long offset, int length, @Nullable Bytes held) {}

  ResultRows(List<Field> columns, ValuePrinter values, Path folder, long mostBytes) {
    this.columns = List.copyOf(columns);
    this.values = values;
    this.folder = folder;
    this.mostBytes = mostBytes;
  }

  public List<Field> columns() {
    return columns;
  }

  /** The rows so far, which are all once the operation has finished. */
  public synchronized long count() {
    return count;
  }

  /**
   * Some rows from the one with this number on, and none only past the end. A cell is a {@link
   * Boolean}, a {@link Number} of the column's width, {@link Bytes} for BINARY, or else Hive's
   * text.
   */
  public synchronized List<List<@Nullable Object>> read(long from, int most) {
    checkOpen();
    List<List<@Nullable Object>> rows = new ArrayList<>();
    if (from < 0 || from >= count) {
      return rows;
    }
    long bytes = 0;
    for (Map.Entry<Long, Block> entry : blocks.tailMap(blocks.floorKey(from), true).entrySet()) {
      if (rows.size() >= most || bytes > READ_BYTES) {
        break;
      }
      ByteBuffer block = load(entry.getValue());
      bytes += block.remaining();
      for (long number = entry.getKey(); block.hasRemaining() && rows.size() < most; number++) {
        List<@Nullable Object> row = RowBlock.readRow(block, columns);
        if (number >= from) {
          rows.add(row);
        }
      }
    }
    return rows;
  }

  void append(Batch batch) {
    RowBlock block = new RowBlock(values);
    int first = 0;
    for (int row = 0; row < batch.rows(); row++) {
      block.add(batch, row);
      if (block.size() >= BLOCK_BYTES || row == batch.rows() - 1) {
        store(block.take(), row + 1 - first);
        first = row + 1;
      }
    }
  }

  /** Adds rows whose cells are as {@link #read} gives them, for columns of numbers and strings. */
  void append(List<? extends List<? extends @Nullable Object>> rows) {
    for (var some : Lists.partition(rows, Batch.CAPACITY)) {
      append(Batch.of(columns, Lists.transform(some, ResultRows::values)));
    }
  }

  synchronized void close() {
    closed = true;
    blocks.clear();
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException e) {
      throw Failures.of(e);
    }
  }

  private static List<@Nullable Object> values(List<? extends @Nullable Object> cells) {
    List<@Nullable Object> values = new ArrayList<>(cells);
    values.replaceAll(cell -> cell instanceof String text ? Bytes.of(text) : cell);
    return values;
  }

  private synchronized void store(byte[] bytes, int rows) {
    checkOpen();
    if (size + bytes.length > mostBytes) {
      throw RESULT_TOO_LARGE.of(mostBytes);
    }
    boolean inMemory = size + bytes.length <= MEMORY_BYTES;
    try {
      if (!inMemory) {
        fileAt(size).write(bytes);
      }
    } catch (IOException e) {
      throw Failures.of(e);
    }
    blocks.put(count, new Block(size, bytes.length, inMemory ? Bytes.wrap(bytes) : null));
    count += rows;
    size += bytes.length;
  }

  private ByteBuffer load(Block block) {
    if (block.held() != null) {
      return ByteBuffer.wrap(block.held().array());
    }
    byte[] bytes = new byte[block.length()];
    try {
      fileAt(block.offset()).readFully(bytes);
    } catch (IOException e) {
      throw Failures.of(e);
    }
    return ByteBuffer.wrap(bytes);
  }

  private RandomAccessFile fileAt(long position) throws IOException {
    if (file == null) {
      Path path = Files.createTempFile(Files.createDirectories(folder), "result", null);
      file = new RandomAccessFile(path.toFile(), "rw");
      // An open file outlives its name, so nothing is left behind however the process ends.
      Files.delete(path);
    }
    file.seek(position);
    return file;
  }

  private void checkOpen() {
    if (closed) {
      throw RESULT_CLOSED.of();
    }
  }
}
