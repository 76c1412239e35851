package dev.skep.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.Field;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The form of a few rows while they wait: numbers in binary, and all else as Hive's text. */
final class RowBlock {
  private static final byte NULL = 0;
  private static final byte PRESENT = 1;

  private final ValuePrinter values;
  private final TextBuffer text = new TextBuffer();
  private ByteBuffer buffer = ByteBuffer.allocate(256);

  RowBlock(ValuePrinter values) {
    this.values = values;
  }

  int size() {
    return buffer.position();
  }

  void add(Batch batch, int row) {
    for (Vector column : batch.columns()) {
      if (column.isNull(row)) {
        room(1).put(NULL);
      } else {
        room(1).put(PRESENT);
        add(column, row);
      }
    }
  }

  /** The rows added so far. The next row starts a new block. */
  byte[] take() {
    byte[] bytes = Arrays.copyOf(buffer.array(), buffer.position());
    buffer.clear();
    return bytes;
  }

  static List<@Nullable Object> readRow(ByteBuffer block, List<Field> columns) {
    List<@Nullable Object> row = new ArrayList<>(columns.size());
    for (Field column : columns) {
      row.add(block.get() == NULL ? null : read(block, column));
    }
    return row;
  }

  private void add(Vector column, int row) {
    switch (column.type().kind()) {
      case BOOLEAN, TINYINT, SMALLINT, INT -> room(Integer.BYTES).putInt((int) column.getLong(row));
      case BIGINT -> room(Long.BYTES).putLong(column.getLong(row));
      case FLOAT, DOUBLE -> room(Double.BYTES).putDouble(column.getDouble(row));
      default -> {
        values.appendDisplay(column, row, text.clear());
        room(Integer.BYTES + text.length())
            .putInt(text.length())
            .put(text.array(), 0, text.length());
      }
    }
  }

  private static Object read(ByteBuffer block, Field column) {
    return switch (column.type().kind()) {
      case BOOLEAN -> block.getInt() != 0;
      case TINYINT -> (byte) block.getInt();
      case SMALLINT -> (short) block.getInt();
      case INT -> block.getInt();
      case BIGINT -> block.getLong();
      case FLOAT -> (float) block.getDouble();
      case DOUBLE -> block.getDouble();
      case BINARY -> Bytes.wrap(readBytes(block));
      default -> new String(readBytes(block), UTF_8);
    };
  }

  private static byte[] readBytes(ByteBuffer block) {
    byte[] bytes = new byte[block.getInt()];
    block.get(bytes);
    return bytes;
  }

  private ByteBuffer room(int bytes) {
    if (buffer.remaining() < bytes) {
      int capacity = Math.max(2 * buffer.capacity(), Math.addExact(buffer.position(), bytes));
      buffer = ByteBuffer.allocate(capacity).put(buffer.flip());
    }
    return buffer;
  }
}
