package dev.skep.format.records.binary;

import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.ValueSink;
import dev.skep.format.records.bytes.ByteCursor;
import dev.skep.format.records.bytes.MalformedDataException;
import dev.skep.format.records.serde.ColumnarSerDe;
import dev.skep.format.records.serde.OutputCheck;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.List;

/** LazyBinaryColumnarSerDe: a cell is a whole value, and an empty cell is NULL. */
public final class BinaryColumnarSerDe implements ColumnarSerDe {
  /** This byte alone, which is not UTF-8, stands for the empty STRING. */
  private static final byte EMPTY_STRING = (byte) 0xBF;

  private final List<Field> columns;
  private final OutputCheck check;

  public BinaryColumnarSerDe(Layout layout, StorageContext context) {
    this.columns = layout.columns();
    this.check = OutputCheck.of(layout, context.settings());
  }

  @Override
  public Decoder decoder(int column) {
    Type type = columns.get(column).type();
    ByteCursor input = new ByteCursor();
    return (cells, vector) -> {
      for (int row = 0; row < cells.count(); row++) {
        decode(type, input.reset(cells.bytes(), cells.start(row), cells.end(row)), vector, row);
      }
    };
  }

  @Override
  public Encoder encoder(int column) {
    Field field = columns.get(column);
    return (vector, row, output) -> {
      Object value = vector.get(row);
      boolean empty = Bytes.EMPTY.equals(value) && field.type().kind() != Kind.CHAR;
      if (empty && field.type().kind() == Kind.STRING) {
        output.write(EMPTY_STRING);
      } else if (empty && check == OutputCheck.ROWS) {
        throw check.refuse(
            field.name(),
            "",
            "RCFile's binary SerDe cannot tell from NULL",
            "declare the column STRING, or use STORED AS ORC");
      } else if (value != null) {
        BinaryWriter.writeWhole(field.type(), value, output);
      }
    };
  }

  private static void decode(Type type, ByteCursor cell, ValueSink vector, int row)
      throws MalformedDataException {
    int length = cell.remaining();
    if (length == 0) {
      vector.setNull(row);
    } else if (type.kind() == Kind.STRING) {
      boolean empty = length == 1 && cell.array()[cell.position()] == EMPTY_STRING;
      vector.setBytes(row, cell.array(), cell.position(), empty ? 0 : length);
    } else if (type.isNumeric() || type.isDateTime()) {
      BinaryReader.read(type, cell, vector, row);
    } else {
      vector.set(row, BinaryReader.readWhole(type, cell));
    }
  }
}
