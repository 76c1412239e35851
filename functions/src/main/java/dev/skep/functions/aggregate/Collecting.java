package dev.skep.functions.aggregate;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Kind;
import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.declare.Aggregate;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Supplier;

/** Aggregates that gather a group's values into an array. */
final class Collecting {
  private Collecting() {}

  @Aggregate(
      name = "collect_list",
      doc = "The values that are not NULL, as an array in the order of the input.")
  @Example(sql = "collect_list(x)" + Totals.ROWS, result = "[1,2,2,7]")
  static BoundAggregate collectList(Call call) {
    return collect(call, ArrayList::new);
  }

  @Aggregate(
      name = "collect_set",
      doc =
          "The distinct values that are not NULL, as an array in the order in which each first comes.")
  @Example(sql = "collect_set(x)" + Totals.ROWS, result = "[1,2,7]")
  static BoundAggregate collectSet(Call call) {
    return collect(call, () -> LinkedHashSet.newLinkedHashSet(2));
  }

  private static BoundAggregate collect(Call call, Supplier<Collection<Object>> collections) {
    if (call.requireCount(1).type(0).kind() == Kind.UNION) {
      throw call.wrongType(0, "a primitive value, an array, a map or a struct");
    }
    return call.takingAsGiven()
        .aggregatingInOrder(new ArrayType(call.type(0)), () -> new Collector(collections.get()));
  }

  private record Collector(Collection<Object> values) implements Accumulator {
    @Override
    public void add(Batch arguments, int row) {
      Object value = arguments.column(0).get(row);
      if (value != null) {
        values.add(value);
      }
    }

    @Override
    public void merge(Accumulator other) {
      values.addAll(((Collector) other).values);
    }

    @Override
    public Object result() {
      return List.copyOf(values);
    }
  }
}
