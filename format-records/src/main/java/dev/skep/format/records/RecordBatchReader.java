package dev.skep.format.records;

import dev.skep.core.vector.WritableVector;
import dev.skep.format.records.bytes.MalformedDataException;
import dev.skep.format.records.bytes.Slices;
import dev.skep.format.records.container.RecordReader;
import dev.skep.format.records.serde.MalformedRecordException;
import dev.skep.format.records.serde.SerDe;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.ReadRequest;
import java.io.IOException;
import java.util.List;

/** Joins a container's records to a SerDe's decoder. */
final class RecordBatchReader implements BatchReader {
  private final RecordReader records;
  private final SerDe.Decoder decoder;
  private final boolean offsets;
  private final Places places;

  /** Words where a record lies, such as "line 7". */
  @FunctionalInterface
  interface Places {
    Places BY_OFFSET = offset -> "the record at byte " + offset;

    String describe(long offset) throws IOException;
  }

  RecordBatchReader(RecordReader records, SerDe serde, ReadRequest request, Places places) {
    this.records = records;
    this.decoder = serde.decoder(request.columns());
    this.offsets = request.offsets();
    this.places = places;
  }

  @Override
  public int read(List<? extends WritableVector> vectors) throws IOException {
    Slices batch = records.next();
    try {
      decoder.decode(batch, vectors);
    } catch (MalformedRecordException e) {
      throw new MalformedDataException(
          places.describe(records.offset(e.record())) + " " + e.getMessage(), e);
    }
    for (int row = 0; offsets && row < batch.count(); row++) {
      vectors.getLast().setLong(row, records.offset(row));
    }
    return batch.count();
  }

  @Override
  public void close() throws IOException {
    records.close();
  }
}
