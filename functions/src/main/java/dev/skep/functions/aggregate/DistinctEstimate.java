package dev.skep.functions.aggregate;

import static dev.skep.core.type.PrimitiveType.BIGINT;

import com.google.common.hash.Hashing;
import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.declare.Aggregate;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.TypeGroup;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts distinct values by their hashes while they are few, and with HyperLogLog from then on. */
final class DistinctEstimate implements Accumulator {
  private static final int INDEX_BITS = 14;
  private static final int REGISTERS = 1 << INDEX_BITS;
  private static final int MOST_HASHES = 512;
  private static final ValuePrinter PRINTER = new ValuePrinter(ZoneOffset.UTC);

  private final Set<Long> hashes = new HashSet<>();
  private byte @Nullable [] registers;

  @Aggregate(
      name = "approx_distinct",
      doc =
          "An estimate of the number of distinct values, usually within 2%, made in 16 KB for each group.")
  @Example(sql = "approx_distinct(x)" + Totals.ROWS, result = "3")
  static BoundAggregate approxDistinct(Call call) {
    return call.requireCount(1)
        .require(0, TypeGroup.PRIMITIVE)
        .takingAsGiven()
        .aggregating(BIGINT, DistinctEstimate::new);
  }

  @Override
  public void add(Batch arguments, int row) {
    if (!arguments.column(0).isNull(row)) {
      TextBuffer text = new TextBuffer();
      PRINTER.appendPrimitive(arguments.column(0), row, text);
      addHash(Hashing.farmHashFingerprint64().hashBytes(text.array(), 0, text.length()).asLong());
    }
  }

  @Override
  public void merge(Accumulator other) {
    DistinctEstimate that = (DistinctEstimate) other;
    that.hashes.forEach(this::addHash);
    if (that.registers != null) {
      byte[] own = toRegisters();
      for (int index = 0; index < REGISTERS; index++) {
        own[index] = (byte) Math.max(own[index], that.registers[index]);
      }
    }
  }

  @Override
  public Object result() {
    if (registers == null) {
      return (long) hashes.size();
    }
    double inverses = 0;
    int empty = 0;
    for (byte register : registers) {
      inverses += Math.scalb(1.0, -register);
      empty += register == 0 ? 1 : 0;
    }
    // The constants are those of Flajolet and others, who count empty registers while many are
    // left.
    double estimate = 0.7213 / (1 + 1.079 / REGISTERS) * REGISTERS * REGISTERS / inverses;
    return Math.round(
        estimate <= 3.0 * REGISTERS && empty > 0
            ? REGISTERS * Math.log((double) REGISTERS / empty)
            : estimate);
  }

  private void addHash(long hash) {
    if (registers != null) {
      int index = (int) (hash >>> (Long.SIZE - INDEX_BITS));
      registers[index] =
          (byte) Math.max(registers[index], Long.numberOfLeadingZeros(hash << INDEX_BITS) + 1);
    } else if (hashes.add(hash) && hashes.size() > MOST_HASHES) {
      toRegisters();
    }
  }

  private byte[] toRegisters() {
    if (registers == null) {
      registers = new byte[REGISTERS];
      hashes.forEach(this::addHash);
      hashes.clear();
    }
    return registers;
  }
}
