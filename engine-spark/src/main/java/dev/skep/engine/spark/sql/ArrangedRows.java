package dev.skep.engine.spark.sql;

import static java.util.stream.Collectors.joining;

import dev.skep.core.type.Type;
import dev.skep.core.value.Values;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.Code;
import dev.skep.functions.Signature;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.SortKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a group's rows, and at the end gives them to another aggregate in order, or without
 * repeats, or both. Each row is the other's arguments and then the sort keys.
 */
final class ArrangedRows implements Accumulator {
  private static final long serialVersionUID = 1;

  private final transient BoundAggregate function;
  private final transient List<SortKey> order;
  private final transient boolean distinct;
  private final Collection<List<@Nullable Object>> rows;

  private ArrangedRows(BoundAggregate function, List<SortKey> order, boolean distinct) {
    this.function = function;
    this.order = order;
    this.distinct = distinct;
    rows = distinct ? new LinkedHashSet<>() : new ArrayList<>();
  }

  static BoundAggregate around(BoundAggregate function, List<SortKey> order, boolean distinct) {
    Signature own = function.signature();
    String directions =
        order.stream()
            .map(key -> " " + key.descending() + " " + key.nullsFirst())
            .collect(joining());
    Code<Accumulator> accumulators = () -> new ArrangedRows(function, order, distinct);
    return new BoundAggregate(
        new Signature(
            own.name() + (distinct ? " of distinct rows" : " of rows") + directions,
            Plans.concat(own.parameterTypes(), Plans.types(Plans.columns(order))),
            own.constants()),
        function.returnType(),
        true,
        accumulators);
  }

  @Override
  public void add(Batch arguments, int row) {
    rows.add(arguments.row(row));
  }

  @Override
  public void merge(Accumulator other) {
    rows.addAll(((ArrangedRows) other).rows);
  }

  @Override
  public @Nullable Object result() {
    List<Type> types = function.parameterTypes();
    List<HeapVector> vectors = types.stream().map(type -> new HeapVector(type, 1)).toList();
    Set<List<@Nullable Object>> seen = new TreeSet<>(Values::compare);
    Accumulator accumulator = function.newAccumulator();
    for (List<@Nullable Object> row : rows.stream().sorted(this::compare).toList()) {
      if (!distinct || seen.add(row.subList(0, types.size()))) {
        for (int index = 0; index < vectors.size(); index++) {
          vectors.get(index).set(0, row.get(index));
        }
        accumulator.add(new Batch(vectors, 1), 0);
      }
    }
    return accumulator.result();
  }

  private int compare(List<@Nullable Object> left, List<@Nullable Object> right) {
    int position = function.parameterTypes().size();
    for (SortKey key : order) {
      Object first = left.get(position);
      Object second = right.get(position++);
      boolean reversed = (first == null || second == null) ? !key.nullsFirst() : key.descending();
      int comparison = reversed ? Values.compare(second, first) : Values.compare(first, second);
      if (comparison != 0) {
        return comparison;
      }
    }
    return 0;
  }
}
