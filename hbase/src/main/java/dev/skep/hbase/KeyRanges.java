package dev.skep.hbase;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Boxing;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.ColumnPredicate.Comparison;
import dev.skep.storage.handler.Slice;
import java.util.Arrays;
import java.util.List;

/**
 * Works out which row keys can pass a query's tests of the key column. Every range includes its
 * start and not its end, and {@link Bytes#EMPTY}, which is no row's key, starts the first.
 *
 * @param escaped whether strings are stored with escapes, and so in another order
 */
record KeyRanges(int column, Type type, boolean binary, boolean escaped) {
  private static final Range<Bytes> ALL = Range.atLeast(Bytes.EMPTY);

  RangeSet<Bytes> passing(List<ColumnPredicate> predicates) {
    RangeSet<Bytes> keys = TreeRangeSet.create(List.of(ALL));
    for (ColumnPredicate predicate : predicates) {
      if (predicate.column() == column && canUse(predicate.comparison())) {
        RangeSet<Bytes> passing = TreeRangeSet.create();
        predicate.values().forEach(value -> passing.addAll(passing(predicate.comparison(), value)));
        keys.removeAll(passing.complement());
      }
    }
    return keys;
  }

  /** The keys of a region, whose ends are empty where it has none. */
  static Range<Bytes> between(byte[] from, byte[] to) {
    return to.length == 0
        ? Range.atLeast(Bytes.wrap(from))
        : Range.closedOpen(Bytes.wrap(from), Bytes.wrap(to));
  }

  static Slice.Keys keysOf(Range<Bytes> range) {
    return new Slice.Keys(
        range.lowerEndpoint(), range.hasUpperBound() ? range.upperEndpoint() : Bytes.EMPTY);
  }

  /** Whether a range is that of one value. */
  static boolean isPoint(Range<Bytes> range) {
    Bytes from = range.lowerEndpoint();
    return !from.isEmpty() && (range.equals(only(from)) || range.equals(startingWith(from, from)));
  }

  /** Numbers as text are in no useful order. As in Hive, the key 7 is looked for as "7" alone. */
  private boolean canUse(Comparison comparison) {
    if (comparison == Comparison.IS_NULL || comparison == Comparison.IS_NOT_NULL) {
      return false;
    }
    if (type.isIntegral()) {
      return binary || comparison == Comparison.IN;
    }
    return type.kind() == Kind.STRING ? !escaped : type.kind() == Kind.BINARY && binary;
  }

  private List<Range<Bytes>> passing(Comparison comparison, Object value) {
    if (value instanceof Bytes key) {
      return List.of(
          switch (comparison) {
            case LESS -> Range.closedOpen(Bytes.EMPTY, key);
            case LESS_OR_EQUAL -> Range.closedOpen(Bytes.EMPTY, next(key));
            case GREATER -> Range.atLeast(next(key));
            case GREATER_OR_EQUAL -> Range.atLeast(key);
            default -> only(key);
          });
    }
    long number = ((Number) value).longValue();
    return binary ? numbers(comparison, number) : List.of(only(Bytes.of(Long.toString(number))));
  }

  /** In two's complement, negative numbers come after the others. A strict bound costs one key. */
  private List<Range<Bytes>> numbers(Comparison comparison, long bound) {
    long largest = Long.MAX_VALUE >> (Long.SIZE - Byte.SIZE * encoded(0).length());
    boolean below = comparison == Comparison.LESS || comparison == Comparison.LESS_OR_EQUAL;
    long low = below ? -largest - 1 : bound;
    long high = below || comparison == Comparison.IN ? bound : largest;
    return low < 0 && high >= 0
        ? List.of(startingWith(encoded(0), encoded(high)), startingWith(encoded(low), encoded(-1)))
        : List.of(startingWith(encoded(low), encoded(high)));
  }

  private Bytes encoded(long number) {
    return Bytes.wrap(BinaryForm.write(Boxing.ofLong(type, number)));
  }

  private static Range<Bytes> only(Bytes key) {
    return Range.closedOpen(key, next(key));
  }

  private static Bytes next(Bytes key) {
    return Bytes.wrap(Arrays.copyOf(key.toByteArray(), key.length() + 1));
  }

  /**
   * From one prefix to the last key that starts with another, as a longer key reads as its start.
   */
  private static Range<Bytes> startingWith(Bytes first, Bytes last) {
    for (int length = last.length(); length > 0; length--) {
      byte[] after = last.slice(0, length).toByteArray();
      if (++after[length - 1] != 0) {
        return Range.closedOpen(first, Bytes.wrap(after));
      }
    }
    return Range.atLeast(first);
  }
}
