package dev.skep.core.vector;

import dev.skep.core.type.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some rows, as one vector for each column. It is valid only during the call that receives it. */
public record Batch(List<? extends Vector> columns, int rows) {
  /** The most rows that a batch has, and so the room in each vector that is given to be filled. */
  public static final int CAPACITY = 2048;

  /** A batch on the heap with these values. */
  public static Batch of(
      List<Field> fields, List<? extends List<? extends @Nullable Object>> rows) {
    List<HeapVector> vectors = new ArrayList<>();
    for (Field field : fields) {
      HeapVector vector = new HeapVector(field.type(), rows.size());
      for (int row = 0; row < rows.size(); row++) {
        vector.set(row, rows.get(row).get(vectors.size()));
      }
      vectors.add(vector);
    }
    return new Batch(vectors, rows.size());
  }

  public Vector column(int index) {
    return columns.get(index);
  }

  /** The values of one row. */
  public List<@Nullable Object> row(int row) {
    List<@Nullable Object> values = new ArrayList<>(columns.size());
    for (Vector column : columns) {
      values.add(column.get(row));
    }
    return values;
  }
}
