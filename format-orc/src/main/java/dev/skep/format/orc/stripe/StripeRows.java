package dev.skep.format.orc.stripe;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.storage.format.BatchReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.orc.TypeDescription;

/** Every row of a stripe. */
public final class StripeRows implements BatchReader {
  private final List<ColumnDecoder> decoders = new ArrayList<>();
  private long remaining;

  /**
   * The columns are the file's own, and must be {@linkplain #canRead readable}.
   *
   * @param proleptic whether the file's dates are in the proleptic calendar
   */
  public StripeRows(Stripe stripe, List<TypeDescription> columns, boolean proleptic)
      throws IOException {
    remaining = stripe.information().getNumberOfRows();
    for (TypeDescription column : columns) {
      decoders.add(new ColumnDecoder(stripe, column, proleptic));
    }
  }

  public static boolean canRead(Stripe stripe, List<TypeDescription> columns) {
    return columns.stream().allMatch(column -> ColumnDecoder.canRead(stripe, column));
  }

  @Override
  public int read(List<? extends WritableVector> vectors) throws IOException {
    int rows = Math.clamp(remaining, 0, Batch.CAPACITY);
    for (int index = 0; index < decoders.size(); index++) {
      decoders.get(index).read(vectors.get(index), rows);
    }
    remaining -= rows;
    return rows;
  }

  @Override
  public void close() {}
}
