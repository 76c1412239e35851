package dev.skep.format.records.serde;

import dev.skep.core.vector.ValueSink;
import dev.skep.core.vector.Vector;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.bytes.MalformedDataException;
import dev.skep.format.records.bytes.Slices;

/** A SerDe for RCFile, which itself keeps the cells of a row apart. */
public interface ColumnarSerDe {
  Decoder decoder(int column);

  Encoder encoder(int column);

  /** Fills a vector from the cells of one column. */
  @FunctionalInterface
  interface Decoder {
    void decode(Slices cells, ValueSink vector) throws MalformedDataException;
  }

  /** Makes cells of one column's values. */
  @FunctionalInterface
  interface Encoder {
    /** Appends the cell. */
    void encode(Vector vector, int row, ByteSink output);
  }
}
