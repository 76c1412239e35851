package dev.skep.functions.aggregate;

import dev.skep.core.type.Kind;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.Values;
import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.declare.Aggregate;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The least and greatest value of a group. */
final class Extremes {
  private Extremes() {}

  @Aggregate(
      name = "min",
      doc = "The least value that is not NULL. Arrays and structs compare member by member.")
  @Example(sql = "min(x)" + Totals.ROWS, result = "1")
  static BoundAggregate min(Call call) {
    return extreme(call, -1);
  }

  @Aggregate(
      name = "max",
      doc = "The greatest value that is not NULL. Arrays and structs compare member by member.")
  @Example(sql = "max(x)" + Totals.ROWS, result = "7")
  static BoundAggregate max(Call call) {
    return extreme(call, 1);
  }

  private static BoundAggregate extreme(Call call, int sign) {
    if (call.requireCount(1).type(0).holds(Kind.MAP)) {
      throw call.wrongType(0, "of a type that has an order, and so without a map");
    }
    return call.takingAsGiven().aggregating(call.type(0), () -> new Extreme(sign));
  }

  private static final class Extreme implements Accumulator {
    private final int sign;
    private @Nullable Object best;

    Extreme(int sign) {
      this.sign = sign;
    }

    @Override
    public void add(Batch arguments, int row) {
      consider(arguments.column(0).get(row));
    }

    @Override
    public void merge(Accumulator other) {
      consider(other.result());
    }

    @Override
    public @Nullable Object result() {
      return best;
    }

    private void consider(@Nullable Object value) {
      if (value != null && (best == null || sign * compare(value, best) > 0)) {
        best = value;
      }
    }

    /** A NULL member loses, to the minimum as to the maximum. */
    private int compare(@Nullable Object left, @Nullable Object right) {
      if (left instanceof StructValue first && right instanceof StructValue second) {
        return compare(first.fields(), second.fields());
      }
      if (left instanceof List<?> first && right instanceof List<?> second) {
        for (int index = 0; index < Math.min(first.size(), second.size()); index++) {
          int order = compare(first.get(index), second.get(index));
          if (order != 0) {
            return order;
          }
        }
        return Integer.compare(first.size(), second.size());
      }
      return (left == null || right == null ? sign : 1) * Values.compare(left, right);
    }
  }
}
