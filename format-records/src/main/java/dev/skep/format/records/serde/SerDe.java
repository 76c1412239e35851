package dev.skep.format.records.serde;

import dev.skep.catalog.TableColumn;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.bytes.Slices;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Turns records into rows and back, whichever container holds them. Many threads share a SerDe,
 * each with its own decoder or encoder.
 */
public interface SerDe {
  /** Decodes the columns at these positions, in this order. */
  Decoder decoder(List<Integer> columns);

  Encoder encoder();

  /** The columns that the table has in place of the declared ones. */
  default Optional<List<TableColumn>> definedColumns() {
    return Optional.empty();
  }

  /** Whether records are bytes rather than text. */
  default boolean isBinary() {
    return false;
  }

  /** What would let a value keep its line breaks, as {@link OutputCheck#refuse} words it. */
  default String lineBreakRemedy() {
    return "use STORED AS SEQUENCEFILE or ORC";
  }

  /** Fills vectors from records. */
  @FunctionalInterface
  interface Decoder {
    /** Sets a row of the first vectors, one for each column, from each record. */
    void decode(Slices records, List<? extends WritableVector> vectors)
        throws MalformedRecordException;
  }

  /** Makes records of rows. */
  @FunctionalInterface
  interface Encoder {
    /** Writes one row to an empty record. */
    void encode(Batch batch, int row, ByteSink record) throws IOException;
  }
}
