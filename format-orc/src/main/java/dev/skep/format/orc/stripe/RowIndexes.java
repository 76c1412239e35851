package dev.skep.format.orc.stripe;

import static org.apache.orc.OrcProto.Stream.Kind.BLOOM_FILTER;
import static org.apache.orc.OrcProto.Stream.Kind.BLOOM_FILTER_UTF8;
import static org.apache.orc.OrcProto.Stream.Kind.ROW_INDEX;

import com.google.common.primitives.Booleans;
import java.io.IOException;
import org.apache.orc.OrcProto;
import org.apache.orc.Reader;
import org.apache.orc.impl.RecordReaderImpl;
import org.apache.orc.impl.SchemaEvolution;
import org.apache.orc.storage.ql.io.sarg.SearchArgument;

/** Tells where the library's skipping of row groups is worth its slower decoding. */
public record RowIndexes(Reader file, SchemaEvolution evolution, SearchArgument argument) {
  public boolean maySkipMuchOf(Stripe stripe) throws IOException {
    if (file.getRowIndexStride() <= 0) {
      return false;
    }
    int columns = file.getSchema().getMaximumId() + 1;
    OrcProto.RowIndex[] indexes = new OrcProto.RowIndex[columns];
    for (int column :
        RecordReaderImpl.mapSargColumnsToOrcInternalColIdx(argument.getLeaves(), evolution)) {
      if (column < 0 || !stripe.has(column, ROW_INDEX)) {
        return false;
      }
      if (stripe.has(column, BLOOM_FILTER) || stripe.has(column, BLOOM_FILTER_UTF8)) {
        return true;
      }
      indexes[column] = OrcProto.RowIndex.parseFrom(stripe.open(column, ROW_INDEX));
    }
    boolean[] needed =
        new RecordReaderImpl.SargApplier(
                argument,
                file.getRowIndexStride(),
                evolution,
                file.getWriterVersion(),
                /* useUTCTimestamp= */ true,
                file.writerUsedProlepticGregorian(),
                file.getConvertToProlepticGregorian())
            .pickRowGroups(
                stripe.information(),
                indexes,
                new OrcProto.Stream.Kind[columns],
                stripe.footer().getColumnsList(),
                new OrcProto.BloomFilterIndex[columns],
                /* returnNone= */ false);
    return needed != null && Booleans.countTrue(needed) * 2 <= needed.length;
  }
}
