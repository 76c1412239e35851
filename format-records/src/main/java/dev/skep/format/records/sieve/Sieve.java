package dev.skep.format.records.sieve;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.ValueSink;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.ColumnPredicate.Comparison;
import java.util.Collection;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stands in the place of a vector, and keeps of each value only whether it may pass. */
final class Sieve implements ValueSink {
  /** Texts are compared one by one. */
  private static final int MOST_TEXTS = 8;

  private final long least;
  private final long greatest;
  private final List<Bytes> texts;
  private final int[] passed = new int[Batch.CAPACITY];

  private Sieve(long least, long greatest, List<Bytes> texts) {

    this.least = least;
    this.greatest = greatest;
    this.texts = texts;
  }

  /** A sieve for the predicates on one column, if it can test any. NULL never passes it. */
  static Optional<Sieve> of(Type type, Collection<ColumnPredicate> predicates) {
    List<ColumnPredicate> comparisons =
        predicates.stream().filter(predicate -> !predicate.values().isEmpty()).toList();
    if (type.isText()) {
      return comparisons.stream()
          .filter(test -> test.comparison() == Comparison.IN && test.values().size() <= MOST_TEXTS)
          .findFirst()
          .map(test -> new Sieve(0, 0, test.values().stream().map(Bytes.class::cast).toList()));
    }
    boolean heldAsLong =
        type.isIntegral()
            || type == PrimitiveType.DATE
            || (type instanceof DecimalType decimal && decimal.isShort());
    return heldAsLong && !comparisons.isEmpty()
        ? Optional.of(ofRange(type, comparisons))
        : Optional.empty();
  }

  /** The range includes its ends even where a comparison does not. The query's filter follows. */
  private static Sieve ofRange(Type type, List<ColumnPredicate> comparisons) {
    long least = Long.MIN_VALUE;
    long greatest = Long.MAX_VALUE;
    for (ColumnPredicate test : comparisons) {
      LongSummaryStatistics values =
          test.values().stream()
              .mapToLong(value -> HeapVector.of(type, value).getLong(0))
              .summaryStatistics();
      Comparison comparison = test.comparison();
      if (comparison != Comparison.LESS && comparison != Comparison.LESS_OR_EQUAL) {
        least = Math.max(least, values.getMin());
      }
      if (comparison != Comparison.GREATER && comparison != Comparison.GREATER_OR_EQUAL) {
        greatest = Math.min(greatest, values.getMax());
      }
    }
    return new Sieve(least, greatest, List.of());
  }

  /** 1 or 0, so that a caller needs no branch. */
  int passed(int row) {
    return passed[row];
  }

  @Override
  public void setNull(int row) {
    passed[row] = 0;
  }

  @Override
  public void setLong(int row, long value) {
    passed[row] = (value >= least ? 1 : 0) & (value <= greatest ? 1 : 0);
  }

  @Override
  public void setBytes(int row, byte[] source, int offset, int length) {
    int found = 0;
    for (int index = 0; index < texts.size(); index++) {
      found |= texts.get(index).equals(Bytes.wrap(source, offset, length)) ? 1 : 0;
    }
    passed[row] = found;
  }

  /** Rare spellings come this way, and are left to the filter. */
  @Override
  public void set(int row, @Nullable Object value) {
    passed[row] = value == null ? 0 : 1;
  }

  @Override
  public void setDouble(int row, double value) {
    passed[row] = 1;
  }

  @Override
  public void setTime(int row, long seconds, int nanos) {
    passed[row] = 1;
  }
}
