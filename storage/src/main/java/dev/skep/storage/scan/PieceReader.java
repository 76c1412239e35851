package dev.skep.storage.scan;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.WritableVector;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.Conversions;
import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads one range of a file, converts what has an older type, and adds the fields that no file
 * holds.
 */
final class PieceReader implements ScanSplit.Reader {
  /**
   * The low bits of a row's position count the rows of its split; the high bits number the split.
   */
  static final int ROW_BITS = 36;

  private final Location location;
  private final List<Decoding.Target> targets;
  private final Map<Integer, Converted> converted = new HashMap<>();
  private final Map<Integer, @Nullable Object> constants = new LinkedHashMap<>();
  private final int positionField;
  private final BatchReader reader;
  private long position;

  /** A field that the file holds in an older type. */
  private record Converted(HeapVector stored, UnaryOperator<@Nullable Object> conversion) {}

  PieceReader(ScanSpec spec, Piece piece, int number, StorageContext context) {
    Decoding decoding = piece.folder().decoding();
    location = piece.file().location();
    targets = decoding.targets();
    for (Decoding.Target target : targets) {
      Type type = spec.fields().get(target.field()).type(spec.table());
      if (!type.equals(target.fileType())) {
        converted.put(
            target.field(),
            new Converted(
                new HeapVector(target.fileType(), Batch.CAPACITY),
                Conversions.between(target.fileType(), type, context)));
      }
    }
    positionField = spec.fields().indexOf(ScanField.Virtual.ROW_POSITION);
    position = (long) number << ROW_BITS;
    for (int index = 0; index < spec.fields().size(); index++) {
      if (index != positionField && !decoding.fills(index)) {
        constants.put(index, constant(spec.fields().get(index), piece));
      }
    }
    reader =
        DataFileErrors.reading(
            location, () -> decoding.format().open(piece.range(), decoding.request()));
  }

  private static @Nullable Object constant(ScanField field, Piece piece) {
    return switch (field) {
      case ScanField.Stored _ -> null;
      case ScanField.Partitioning(int index) -> piece.folder().partitionValues().get(index);
      case ScanField.Virtual _ -> Bytes.of(piece.file().location().toString());
    };
  }

  @Override
  public int read(List<? extends WritableVector> vectors) {
    List<WritableVector> filled = new ArrayList<>(targets.size());
    for (Decoding.Target target : targets) {
      Converted older = converted.get(target.field());
      filled.add(older == null ? vectors.get(target.field()) : older.stored());
    }
    int rows = DataFileErrors.reading(location, () -> reader.read(filled));
    converted.forEach(
        (field, older) -> {
          for (int row = 0; row < rows; row++) {
            vectors.get(field).set(row, older.conversion().apply(older.stored().get(row)));
          }
        });
    constants.forEach((field, value) -> fill(vectors.get(field), value, rows));
    for (int row = 0; positionField >= 0 && row < rows; row++) {
      vectors.get(positionField).setLong(row, position++);
    }
    return rows;
  }

  private static void fill(WritableVector vector, @Nullable Object value, int rows) {
    if (value instanceof Bytes text) {
      for (int row = 0; row < rows; row++) {
        vector.setBytes(row, text);
      }
    } else if (value != null && (vector.type().isIntegral() || vector.type().kind() == Kind.DATE)) {
      long number = HeapVector.of(vector.type(), value).getLong(0);
      for (int row = 0; row < rows; row++) {
        vector.setLong(row, number);
      }
    } else {
      for (int row = 0; row < rows; row++) {
        vector.set(row, value);
      }
    }
  }

  @Override
  public void close() {
    try {
      reader.close();
    } catch (IOException e) {
      throw DataFileErrors.unreadable(location, e);
    }
  }
}
