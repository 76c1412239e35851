package dev.skep.engine.spark.value;

import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.sql.catalyst.InternalRow;

/** Gathers Spark's rows into batches. A row may have more columns than are wanted. */
public final class RowBatcher {
  private final List<SparkForm> forms;
  private final List<HeapVector> vectors;
  private final Consumer<Batch> consumer;
  private int rows;

  public RowBatcher(List<Type> types, Consumer<Batch> consumer) {
    this.forms = SparkForm.of(types);
    this.vectors = types.stream().map(type -> new HeapVector(type, Batch.CAPACITY)).toList();
    this.consumer = consumer;
  }

  /** Hands over all these rows, and those that were added before. */
  public void drain(Iterator<InternalRow> source) {
    source.forEachRemaining(this::add);
    flush();
  }

  public void add(InternalRow row) {
    for (int column = 0; column < vectors.size(); column++) {
      vectors.get(column).set(rows, forms.get(column).read(row, column));
    }
    if (++rows == Batch.CAPACITY) {
      flush();
    }
  }

  public void flush() {
    if (rows > 0) {
      Batch batch = new Batch(vectors, rows);
      rows = 0;
      consumer.accept(batch);
    }
  }
}
