package dev.skep.functions.declare;

import static java.util.Objects.requireNonNull;

import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The code of a scalar function for one row of values as objects, which suits nested types. */
@FunctionalInterface
public interface BoxedFunction {
  @Nullable Object evaluate(Row arguments);

  /** The arguments of one call, valid only during it. */
  record Row(Batch batch, int row) {
    public int size() {
      return batch.columns().size();
    }

    /** An argument that is not NULL, as none is unless the function is called on NULL. */
    public Object get(int index) {
      return requireNonNull(find(index));
    }

    public @Nullable Object find(int index) {
      return batch.column(index).get(row);
    }

    public Bytes getBytes(int index) {
      return batch.column(index).getBytes(row);
    }

    public long getLong(int index) {
      return batch.column(index).getLong(row);
    }

    public List<? extends @Nullable Object> getList(int index) {
      return (List<?>) get(index);
    }
  }
}
