package dev.skep.functions.aggregate;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DOUBLE;

import dev.skep.core.type.Type;
import dev.skep.core.value.Values;
import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundWindow.Operation;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.declare.Call;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rank that a row of the direct arguments would have among the group's rows. */
final class HypotheticalRank implements Accumulator {
  private final Operation operation;
  private final List<OrderedSets.Key> keys;
  private final Set<List<@Nullable Object>> distinctBefore = new HashSet<>();
  private long before;
  private long equal;
  private long count;

  private HypotheticalRank(Operation operation, List<OrderedSets.Key> keys) {
    this.operation = operation;
    this.keys = keys;
  }

  /** Binds a call that has one direct argument for each key, and then the keys. */
  static BoundAggregate bind(Call call, Operation operation, List<OrderedSets.Key> keys) {
    List<Type> types = new ArrayList<>(call.types());
    for (int index = 0; index < keys.size(); index++) {
      Type common =
          Coercion.commonForComparison(call.type(index), keys.get(index).type())
              .orElseThrow(call::noMatch);
      types.set(index, common);
      types.set(keys.size() + index, common);
    }
    Type type = operation == Operation.RANK || operation == Operation.DENSE_RANK ? BIGINT : DOUBLE;
    return call.taking(types).aggregating(type, () -> new HypotheticalRank(operation, keys));
  }

  @Override
  public void add(Batch arguments, int row) {
    List<@Nullable Object> values = arguments.row(row);
    int order = 0;
    for (int index = 0; order == 0 && index < keys.size(); index++) {
      order = compare(keys.get(index), values.get(keys.size() + index), values.get(index));
    }
    count++;
    before += order < 0 ? 1 : 0;
    equal += order == 0 ? 1 : 0;
    if (order < 0 && operation == Operation.DENSE_RANK) {
      distinctBefore.add(values);
    }
  }

  @Override
  public void merge(Accumulator other) {
    HypotheticalRank that = (HypotheticalRank) other;
    distinctBefore.addAll(that.distinctBefore);
    before += that.before;
    equal += that.equal;
    count += that.count;
  }

  @Override
  public Object result() {
    return switch (operation) {
      case DENSE_RANK -> distinctBefore.size() + 1L;
      case PERCENT_RANK -> (double) before / (double) Math.max(count, 1);
      case CUME_DIST -> (double) (before + equal + 1) / (double) (count + 1);
      default -> before + 1;
    };
  }

  private static int compare(OrderedSets.Key key, @Nullable Object left, @Nullable Object right) {
    // In Hive DESC reverses the place of NULLs too, whatever NULLS FIRST or LAST says.
    boolean reversed = key.descending() ^ ((left == null || right == null) && !key.nullsFirst());
    return reversed ? Values.compare(right, left) : Values.compare(left, right);
  }
}
