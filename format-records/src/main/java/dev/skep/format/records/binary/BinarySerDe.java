package dev.skep.format.records.binary;

import dev.skep.core.type.Field;
import dev.skep.core.type.Type;
import dev.skep.core.vector.WritableVector;
import dev.skep.format.records.bytes.ByteCursor;
import dev.skep.format.records.bytes.MalformedDataException;
import dev.skep.format.records.serde.MalformedRecordException;
import dev.skep.format.records.serde.SerDe;
import dev.skep.storage.format.Layout;
import java.util.List;
import java.util.stream.IntStream;

/** LazyBinarySerDe: a record is a struct of the row's values. */
public final class BinarySerDe implements SerDe {
  private final List<Type> types;

  public BinarySerDe(Layout layout) {
    this.types = layout.columns().stream().map(Field::type).toList();
  }

  @Override
  public Decoder decoder(List<Integer> columns) {
    int needed = columns.stream().mapToInt(column -> column + 1).max().orElse(0);
    int[] targets = IntStream.range(0, needed).map(columns::indexOf).toArray();
    ByteCursor input = new ByteCursor();
    return (records, vectors) -> {
      for (int row = 0; row < records.count(); row++) {
        try {
          decode(
              input.reset(records.bytes(), records.start(row), records.end(row)),
              targets,
              vectors,
              row);
        } catch (MalformedDataException e) {
          throw new MalformedRecordException(
              row, "is not a row of this table: " + e.getMessage(), e);
        }
      }
    };
  }

  @Override
  public Encoder encoder() {
    return (batch, row, record) -> BinaryWriter.struct(types, batch.row(row), record);
  }

  @Override
  public boolean isBinary() {
    return true;
  }

  /** A record from before columns were added ends early. */
  private void decode(
      ByteCursor input, int[] targets, List<? extends WritableVector> vectors, int row)
      throws MalformedDataException {
    byte flags = 0;
    for (int column = 0; column < targets.length; column++) {
      if (column % Byte.SIZE == 0) {
        flags = input.remaining() > 0 ? input.readByte() : 0;
      }
      boolean present = BinaryReader.isSet(flags, column);
      if (targets[column] < 0) {
        if (present) {
          BinaryReader.skip(types.get(column), input);
        }
      } else if (present) {
        BinaryReader.read(types.get(column), input, vectors.get(targets[column]), row);
      } else {
        vectors.get(targets[column]).setNull(row);
      }
    }
  }
}
