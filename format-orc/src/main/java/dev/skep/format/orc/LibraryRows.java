package dev.skep.format.orc;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.storage.format.BatchReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.SchemaEvolution;
import org.apache.orc.impl.TypeUtils;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;

/** Rows as the library decodes them. It knows every type and encoding, converts, and can skip. */
final class LibraryRows implements BatchReader {
  private final RecordReader rows;
  private final List<Integer> columns;
  private final VectorizedRowBatch batch;
  private final List<TimestampColumnVector> convertedTimes = new ArrayList<>();

  LibraryRows(RecordReader rows, SchemaEvolution evolution, List<Integer> columns) {
    this.rows = rows;
    this.columns = columns;
    List<TypeDescription> types = evolution.getReaderSchema().getChildren();
    batch = new VectorizedRowBatch(types.size(), Batch.CAPACITY);
    for (int column : columns) {
      TypeDescription type = types.get(column);
      boolean converted = !type.equals(evolution.getFileType(type));
      // The library's conversions are exact only for its general form of decimals.
      batch.cols[column] =
          TypeUtils.createColumn(
              type,
              converted
                  ? TypeDescription.RowBatchVersion.ORIGINAL
                  : TypeDescription.RowBatchVersion.USE_DECIMAL64,
              Batch.CAPACITY);
      if (converted && batch.cols[column] instanceof TimestampColumnVector times) {
        convertedTimes.add(times);
      }
    }
  }

  @Override
  public int read(List<? extends WritableVector> vectors) throws IOException {
    if (!rows.nextBatch(batch)) {
      return 0;
    }
    convertedTimes.forEach(times -> OrcValues.dropOutOfRange(times, batch.size));
    for (int index = 0; index < columns.size(); index++) {
      OrcValues.copy(batch.cols[columns.get(index)], vectors.get(index), batch.size);
    }
    return batch.size;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
