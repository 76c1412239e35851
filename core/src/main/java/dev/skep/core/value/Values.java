package dev.skep.core.value;

import java.time.Period;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The order of values. */
public final class Values {
  private Values() {}

  /** Compares two values of one type in ascending order, NULL first and NaN last. */
  public static int compare(@Nullable Object left, @Nullable Object right) {
    if (left == null || right == null) {
      return Boolean.compare(left != null, right != null);
    }
    return switch (left) {
      // Adding zero turns -0.0 into 0.0, to which it is equal in SQL.
      case Double number -> Double.compare(number + 0.0, (Double) right + 0.0);
      case Float number -> Float.compare(number + 0.0f, (Float) right + 0.0f);
      case Period period -> Long.compare(period.toTotalMonths(), ((Period) right).toTotalMonths());
      case List<?> list -> compareLists(list, (List<?>) right);
      case StructValue struct -> compareLists(struct.fields(), ((StructValue) right).fields());
      case MapValue map -> compareMaps(map, (MapValue) right);
      case UnionValue union -> compareUnions(union, (UnionValue) right);
      default -> compareNaturally(left, right);
    };
  }

  @SuppressWarnings("unchecked") // Every remaining form of value is comparable to its own class.
  private static int compareNaturally(Object left, Object right) {
    return ((Comparable<Object>) left).compareTo(right);
  }

  private static int compareLists(
      List<? extends @Nullable Object> left, List<? extends @Nullable Object> right) {
    for (int index = 0; index < Math.min(left.size(), right.size()); index++) {
      int order = compare(left.get(index), right.get(index));
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(left.size(), right.size());
  }

  /**
   * By size, and then by the entries in the order of their keys, so their own order plays no part.
   */
  private static int compareMaps(MapValue left, MapValue right) {
    return left.size() != right.size()
        ? Integer.compare(left.size(), right.size())
        : compareLists(sortedEntries(left), sortedEntries(right));
  }

  private static List<StructValue> sortedEntries(MapValue map) {
    return IntStream.range(0, map.size())
        .mapToObj(index -> StructValue.of(map.keys().get(index), map.values().get(index)))
        .sorted(Values::compare)
        .toList();
  }

  private static int compareUnions(UnionValue left, UnionValue right) {
    return left.tag() != right.tag()
        ? Integer.compare(left.tag(), right.tag())
        : compare(left.value(), right.value());
  }
}
