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
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Gives a scan's fields from a reader of stored columns: converts what has an older type, and adds
 * the fields that nothing stores.
 */
final class FieldReader implements ScanSplit.Reader {
  /**
   * The low bits of a row's position count the rows of its split; the high bits number the split.
   */
  private static final int ROW_BITS = 36;

  private final String location;
  private final List<Target> targets;
  private final Map<Integer, Converted> converted = new HashMap<>();
  private final Map<Integer, @Nullable Object> constants = new LinkedHashMap<>();
  private final int positionField;
  private final BatchReader reader;
  private long position;

  /** A field of the scan, and the type in which it is stored. */
  record Target(int field, Type storedType) {}

  /**
   * Where a split's rows come from.
   *
   * @param targets for each vector that the opened reader fills, where its values go
   */
  record Source(
      String location,
      List<@Nullable Object> partitionValues,
      List<Target> targets,
      DataFileErrors.FileWork<BatchReader> opener) {}

  /** A field that is stored in an older type. */
  private record Converted(HeapVector stored, UnaryOperator<@Nullable Object> conversion) {}

  FieldReader(ScanSpec spec, Source source, int splitNumber, StorageContext context) {
    location = source.location();
    targets = source.targets();
    positionField = spec.fields().indexOf(ScanField.Virtual.ROW_POSITION);
    position = (long) splitNumber << ROW_BITS;
    for (int field = 0; field < spec.fields().size(); field++) {
      constants.put(field, constant(spec.fields().get(field), source));
    }
    constants.remove(positionField);
    for (Target target : targets) {
      constants.remove(target.field());
      Type type = spec.fields().get(target.field()).type(spec.table());
      if (!type.equals(target.storedType())) {
        converted.put(
            target.field(),
            new Converted(
                new HeapVector(target.storedType(), Batch.CAPACITY),
                Conversions.between(target.storedType(), type, context)));
      }
    }
    reader = DataFileErrors.reading(location, source.opener());
  }

  /** The value of a field that the source does not fill. */
  private static @Nullable Object constant(ScanField field, Source source) {
    return switch (field) {
      case ScanField.Stored _ -> null;
      case ScanField.Partitioning(int index) -> source.partitionValues().get(index);
      case ScanField.Virtual.FILE_NAME -> Bytes.of(source.location());
      case ScanField.Virtual _ -> 0L;
    };
  }

  @Override
  public int read(List<? extends WritableVector> vectors) {
    List<WritableVector> filled = new ArrayList<>(targets.size());
    for (Target target : targets) {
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
