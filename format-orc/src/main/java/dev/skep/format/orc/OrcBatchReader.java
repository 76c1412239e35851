package dev.skep.format.orc;

import com.google.common.base.Throwables;
import dev.skep.core.type.Field;
import dev.skep.core.type.StructType;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.ReadRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.SchemaEvolution;
import org.apache.orc.impl.TypeUtils;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;

/** Reads the stripes that start in a split. */
final class OrcBatchReader implements BatchReader {
  private final Reader file;
  private final RecordReader rows;
  private final ReadRequest request;
  private final VectorizedRowBatch batch;
  private final List<TimestampColumnVector> convertedTimes = new ArrayList<>();
  private long position;

  OrcBatchReader(Reader file, FileSplit split, List<Field> columns, ReadRequest request)
      throws IOException {
    this.file = file;
    this.request = request;
    this.position = split.start();
    TypeDescription schema = OrcTypes.describe(new StructType(columns));
    List<ColumnPredicate> predicates =
        request.predicates().stream()
            .filter(predicate -> request.columns().contains(predicate.column()))
            .toList();

    boolean[] included = new boolean[schema.getMaximumId() + 1];
    included[0] = true;
    for (int column : request.columns()) {
      TypeDescription type = schema.getChildren().get(column);
      Arrays.fill(included, type.getId(), type.getMaximumId() + 1, true);
    }
    Reader.Options options =
        file.options()
            .schema(schema)
            .include(included)
            .range(split.start(), split.length())
            .isSchemaEvolutionCaseAware(false);
    OrcPredicates.searchArgument(predicates, columns)
        .ifPresent(argument -> options.searchArgument(argument, null));
    SchemaEvolution evolution = evolution(file.getSchema(), schema, options);

    batch = new VectorizedRowBatch(columns.size(), Batch.CAPACITY);
    for (int column : request.columns()) {
      TypeDescription type = schema.getChildren().get(column);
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
    rows = file.rows(options);
  }

  private static SchemaEvolution evolution(
      TypeDescription stored, TypeDescription wanted, Reader.Options options) throws IOException {
    try {
      return new SchemaEvolution(stored, wanted, options);
    } catch (SchemaEvolution.IllegalEvolutionException e) {
      throw new IOException(
          "its columns, " + stored + ", do not fit the table's. " + e.getMessage(), e);
    }
  }

  @Override
  public int read(List<? extends WritableVector> vectors) throws IOException {
    try {
      if (!rows.nextBatch(batch)) {
        return 0;
      }
    } catch (IOException e) {
      throw new IOException(
          "its ORC data is damaged (" + Throwables.getRootCause(e).getMessage() + ")", e);
    }
    convertedTimes.forEach(times -> OrcValues.dropOutOfRange(times, batch.size));
    for (int index = 0; index < request.columns().size(); index++) {
      OrcValues.copy(batch.cols[request.columns().get(index)], vectors.get(index), batch.size);
    }
    // A row of a columnar file has no offset of its own. Counting gives numbers that grow, as
    // Hive's do.
    for (int row = 0; request.offsets() && row < batch.size; row++) {
      vectors.getLast().setLong(row, position++);
    }
    return batch.size;
  }

  @Override
  public void close() throws IOException {
    try (Reader _ = file) {
      rows.close();
    }
  }
}
