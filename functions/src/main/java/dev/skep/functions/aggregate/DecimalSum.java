package dev.skep.functions.aggregate;

import dev.skep.core.type.DecimalType;
import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import dev.skep.functions.number.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** The exact sum or mean of one decimal argument, over the rows in which no argument is NULL. */
final class DecimalSum implements Accumulator {
  /** Below this, adding a value of 18 digits cannot overflow a long. */
  private static final long PENDING_LIMIT = 1L << 62;

  private final int position;
  private final DecimalType input;
  private final DecimalType type;
  private final boolean mean;
  private BigDecimal sum = BigDecimal.ZERO;
  private long pendingUnscaled;
  private long count;

  DecimalSum(int position, DecimalType input, DecimalType type, boolean mean) {
    this.position = position;
    this.input = input;
    this.type = type;
    this.mean = mean;
  }

  @Override
  public void add(Batch arguments, int row) {
    if (Inputs.anyNull(arguments, row)) {
      return;
    }
    count++;
    if (!input.isShort()) {
      sum = sum.add(Decimals.get(arguments.column(position), row));
      return;
    }
    pendingUnscaled += arguments.column(position).getLong(row);
    if (Math.abs(pendingUnscaled) >= PENDING_LIMIT) {
      sum = total();
      pendingUnscaled = 0;
    }
  }

  @Override
  public void merge(Accumulator other) {
    DecimalSum that = (DecimalSum) other;
    sum = sum.add(that.total());
    count += that.count;
  }

  @Override
  public @Nullable Object result() {
    if (count == 0) {
      return null;
    }
    return type.fit(
        mean
            ? total().divide(BigDecimal.valueOf(count), type.scale(), RoundingMode.HALF_UP)
            : total());
  }

  private BigDecimal total() {
    return sum.add(BigDecimal.valueOf(pendingUnscaled, input.scale()));
  }
}
