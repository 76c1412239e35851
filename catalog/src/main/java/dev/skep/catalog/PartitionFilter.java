package dev.skep.catalog;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Longs;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Conditions on partition values, all of which must hold, that a catalog answers from an index.
 *
 * <p>They look at the stored text and know nothing of casts or NULL. A query uses them to narrow
 * the candidates, and then evaluates its own predicate on those.
 */
public record PartitionFilter(List<Condition> conditions) {
  public static final PartitionFilter ALL = new PartitionFilter(List.of());

  /** A condition on the partition column at one position, counted from 0. */
  public sealed interface Condition {
    int column();

    boolean matches(String value);
  }

  /** The text is one of these. */
  public record OneOf(int column, Set<String> values) implements Condition {
    public OneOf {
      values = Set.copyOf(values);
    }

    @Override
    public boolean matches(String value) {
      return values.contains(value);
    }
  }

  /** The text lies between two bounds, both included, in the order of UTF-8 bytes. Null is open. */
  public record TextRange(int column, @Nullable String low, @Nullable String high)
      implements Condition {
    @Override
    public boolean matches(String value) {
      return (low == null || compareText(value, low) >= 0)
          && (high == null || compareText(value, high) <= 0);
    }
  }

  /**
   * The text is a whole number between two bounds, both included, or is no plain whole number at
   * all, which leaves it to the caller's cast.
   */
  public record NumberRange(int column, long low, long high) implements Condition {
    @Override
    public boolean matches(String value) {
      Long number = Longs.tryParse(value);
      return number == null || (low <= number && number <= high);
    }
  }

  public PartitionFilter {
    conditions = List.copyOf(conditions);
  }

  /** The partitions whose leading columns have these values. */
  public static PartitionFilter startingWith(List<String> values) {
    PartitionFilter filter = ALL;
    for (int column = 0; column < values.size(); column++) {
      filter = filter.andEqual(column, values.get(column));
    }
    return filter;
  }

  public PartitionFilter and(Condition condition) {
    return new PartitionFilter(
        ImmutableList.<Condition>builder().addAll(conditions).add(condition).build());
  }

  public PartitionFilter andEqual(int column, String value) {
    return and(new OneOf(column, Set.of(value)));
  }

  public boolean matches(List<String> values) {
    return conditions.stream().allMatch(c -> c.matches(values.get(c.column())));
  }

  /** Compares in the order of UTF-8 bytes. */
  public static int compareText(String left, String right) {
    return Arrays.compareUnsigned(
        left.getBytes(StandardCharsets.UTF_8), right.getBytes(StandardCharsets.UTF_8));
  }
}
