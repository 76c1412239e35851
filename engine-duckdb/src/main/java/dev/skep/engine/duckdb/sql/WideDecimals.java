package dev.skep.engine.duckdb.sql;

import dev.skep.core.type.DecimalType;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import dev.skep.core.vector.WritableVector;
import dev.skep.engine.duckdb.vector.Unscaled;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Kernel;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Stand-ins in Java for decimals of more than 18 digits, which the product of any two amounts is in
 * Hive. DuckDB's own arithmetic on them is slow and fails on overflow, and the definitions make
 * objects for each row.
 */
final class WideDecimals {
  private WideDecimals() {}

  /** For a product whose wide type keeps every digit of the fraction. */
  static BoundScalar product(BoundScalar definition) {
    Supplier<Kernel> kernels =
        () -> {
          Kernel general = definition.newKernel();
          return (arguments, result) -> {
            if (areLongs(arguments.column(0), arguments.rows())
                && areLongs(arguments.column(1), arguments.rows())) {
              multiplyLongs(arguments, result);
            } else {
              general.evaluate(arguments, result);
            }
          };
        };
    return new BoundScalar(definition.signature(), definition.returnType(), true, true, kernels);
  }

  static BoundAggregate sum(BoundAggregate definition) {
    return new BoundAggregate(
        definition.signature(),
        definition.returnType(),
        false,
        () -> new Sum((DecimalType) definition.returnType()));
  }

  private static boolean areLongs(Vector decimals, int rows) {
    if (((DecimalType) decimals.type()).isShort()) {
      return true;
    }
    for (int row = 0; row < rows; row++) {
      if (Unscaled.high(decimals, row) != Unscaled.low(decimals, row) >> 63
          && !decimals.isNull(row)) {
        return false;
      }
    }
    return true;
  }

  /** The product of two longs has at most 38 digits. */
  private static void multiplyLongs(Batch arguments, WritableVector result) {
    Vector left = arguments.column(0);
    Vector right = arguments.column(1);
    for (int row = 0; row < arguments.rows(); row++) {
      if (left.isNull(row) || right.isNull(row)) {
        result.setNull(row);
      } else {
        long first = Unscaled.low(left, row);
        long second = Unscaled.low(right, row);
        Unscaled.set(result, row, Math.multiplyHigh(first, second), first * second);
      }
    }
  }

  /** Adds in 192 bits, which no number of rows can fill. */
  private static final class Sum implements Accumulator {
    private final DecimalType type;
    private boolean any;
    private long low;
    private long middle;
    private long high;

    Sum(DecimalType type) {
      this.type = type;
    }

    @Override
    public void add(Batch arguments, int row) {
      Vector values = arguments.column(0);
      if (!values.isNull(row)) {
        long upper = Unscaled.high(values, row);
        add(upper >> 63, upper, Unscaled.low(values, row));
      }
    }

    @Override
    public void merge(Accumulator other) {
      Sum sum = (Sum) other;
      if (sum.any) {
        add(sum.high, sum.middle, sum.low);
      }
    }

    private void add(long moreHigh, long moreMiddle, long moreLow) {
      long newLow = low + moreLow;
      long newMiddle = middle + moreMiddle + carry(low, moreLow, newLow);
      high += moreHigh + carry(middle, moreMiddle, newMiddle);
      middle = newMiddle;
      low = newLow;
      any = true;
    }

    /** What the top bit of an addition, with or without a carry in, carries out. */
    private static long carry(long left, long right, long sum) {
      return ((left & right) | ((left | right) & ~sum)) >>> 63;
    }

    @Override
    public @Nullable Object result() {
      if (!any) {
        return null;
      }
      byte[] bytes =
          ByteBuffer.allocate(3 * Long.BYTES).putLong(high).putLong(middle).putLong(low).array();
      return type.fit(new BigDecimal(new BigInteger(bytes), type.scale()));
    }
  }
}
