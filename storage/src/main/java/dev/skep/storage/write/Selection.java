package dev.skep.storage.write;

import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a batch that belong to one group, in their order and without a copy. */
record Selection(int group, Batch batch) {
  /** Divides a batch by the group of each row. Groups are not negative. */
  static List<Selection> group(Batch batch, int[] groups) {
    if (Arrays.stream(groups).allMatch(group -> group == groups[0])) {
      return List.of(new Selection(groups[0], batch));
    }
    long[] sorted = new long[groups.length];
    Arrays.setAll(sorted, row -> (long) groups[row] << Integer.SIZE | row);
    Arrays.sort(sorted);
    int[] rows = new int[groups.length];
    Arrays.setAll(rows, index -> (int) sorted[index]);

    List<Selection> selections = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= rows.length; end++) {
      if (end == rows.length || groups[rows[end]] != groups[rows[start]]) {
        int[] chosen = Arrays.copyOfRange(rows, start, end);
        List<Picked> columns =
            batch.columns().stream().map(column -> new Picked(column, chosen)).toList();
        selections.add(new Selection(groups[chosen[0]], new Batch(columns, chosen.length)));
        start = end;
      }
    }
    return selections;
  }

  private record Picked(Vector base, int[] rows) implements Vector {
    @Override
    public Type type() {
      return base.type();
    }

    @Override
    public boolean isNull(int row) {
      return base.isNull(rows[row]);
    }

    @Override
    public boolean mayHaveNulls() {
      return base.mayHaveNulls();
    }

    @Override
    public long getLong(int row) {
      return base.getLong(rows[row]);
    }

    @Override
    public double getDouble(int row) {
      return base.getDouble(rows[row]);
    }

    @Override
    public Bytes getBytes(int row) {
      return base.getBytes(rows[row]);
    }

    @Override
    public long getSeconds(int row) {
      return base.getSeconds(rows[row]);
    }

    @Override
    public int getNanos(int row) {
      return base.getNanos(rows[row]);
    }

    @Override
    public @Nullable Object get(int row) {
      return base.get(rows[row]);
    }
  }
}
