package dev.skep.format.records;

import dev.skep.core.vector.Batch;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.container.RecordWriter;
import dev.skep.format.records.serde.SerDe;
import dev.skep.storage.format.BatchWriter;
import java.io.IOException;

/** Joins a SerDe's encoder to a container. */
final class RecordBatchWriter implements BatchWriter {
  private final SerDe.Encoder encoder;
  private final RecordWriter records;
  private final ByteSink record = new ByteSink();

  RecordBatchWriter(SerDe.Encoder encoder, RecordWriter records) {
    this.encoder = encoder;
    this.records = records;
  }

  @Override
  public void write(Batch batch) throws IOException {
    for (int row = 0; row < batch.rows(); row++) {
      record.clear();
      encoder.encode(batch, row, record);
      records.write(record);
    }
  }

  @Override
  public void close() throws IOException {
    records.close();
  }
}
