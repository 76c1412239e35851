package dev.skep.format.orc;

import com.google.common.base.Throwables;
import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.StructType;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.ReadRequest;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.SchemaEvolution;
import org.apache.orc.impl.TypeUtils;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;

/** Reads the stripes that start in a split. */
final class OrcBatchReader implements BatchReader {
  private final Reader file;
  private final RecordReader rows;
  private final ReadRequest request;
  private final VectorizedRowBatch batch;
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

    batch = new VectorizedRowBatch(columns.size(), Batch.CAPACITY);
    boolean[] included = new boolean[schema.getMaximumId() + 1];
    included[0] = true;
    for (int column : request.columns()) {
      TypeDescription type = schema.getChildren().get(column);
      Arrays.fill(included, type.getId(), type.getMaximumId() + 1, true);
      batch.cols[column] =
          TypeUtils.createColumn(
              type, decimalForm(file.getSchema(), columns.get(column), type), Batch.CAPACITY);
    }
    Reader.Options options =
        file.options()
            .schema(schema)
            .include(included)
            .range(split.start(), split.length())
            .isSchemaEvolutionCaseAware(false);
    OrcPredicates.searchArgument(predicates, columns)
        .ifPresent(argument -> options.searchArgument(argument, null));
    try {
      rows = file.rows(options);
    } catch (SchemaEvolution.IllegalEvolutionException e) {
      throw new IOException(
          "its columns, " + file.getSchema() + ", do not fit the table's. " + e.getMessage(), e);
    }
  }

  /**
   * Longs serve where no decimal of the file needs converting, which is where the library is exact.
   */
  private static TypeDescription.RowBatchVersion decimalForm(
      TypeDescription fileSchema, Field column, TypeDescription type) {
    int index =
        column.type().kind() == Kind.DECIMAL
                && fileSchema.getCategory() == TypeDescription.Category.STRUCT
            ? fileSchema.getFieldNames().indexOf(column.name())
            : -1;
    return index >= 0 && fileSchema.getChildren().get(index).equals(type)
        ? TypeDescription.RowBatchVersion.USE_DECIMAL64
        : TypeDescription.RowBatchVersion.ORIGINAL;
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
