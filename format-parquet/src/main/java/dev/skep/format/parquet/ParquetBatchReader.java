package dev.skep.format.parquet;

import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.ReadRequest;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.schema.MessageType;

/**
 * Reads the row groups that start in a split, but for those whose statistics rule a predicate out.
 */
final class ParquetBatchReader implements BatchReader {
  private final ParquetFile file;
  private final ReadRequest request;
  private final List<Field> columns;
  private final List<ColumnSource> sources = new ArrayList<>();
  private final Deque<Integer> rowGroups = new ArrayDeque<>();
  private long remaining;
  private long position;

  ParquetBatchReader(ParquetFile file, FileSplit split, List<Field> columns, ReadRequest request) {
    this.file = file;
    this.request = request;
    this.columns = columns;
    this.position = split.start();
    List<org.apache.parquet.schema.Type> fields = new ArrayList<>();
    for (int column : request.columns()) {
      Optional<org.apache.parquet.schema.Type> field = file.field(column);
      field.ifPresent(fields::add);
      sources.add(
          field.isEmpty() ? ColumnSource.ABSENT : source(field.get(), columns.get(column).type()));
    }
    file.reader().setRequestedSchema(new MessageType(file.schema().getName(), fields));
    for (int index = 0; index < file.rowGroups().size(); index++) {
      BlockMetaData group = file.rowGroups().get(index);
      if (group.getRowCount() > 0 && split.contains(group.getStartingPos()) && mayMatch(group)) {
        rowGroups.add(index);
      }
    }
  }

  private ColumnSource source(org.apache.parquet.schema.Type field, Type type) {
    return StoredTypes.isFlat(field) && !type.isNested()
        ? new FlatColumn(
            file.schema().getColumnDescription(new String[] {field.getName()}),
            Leaves.of(field.asPrimitiveType(), type, file),
            file)
        : new NestedColumn(field, type, file);
  }

  private boolean mayMatch(BlockMetaData group) {
    for (ColumnPredicate predicate : request.predicates()) {
      Optional<org.apache.parquet.schema.Type> field =
          file.field(predicate.column()).filter(StoredTypes::isFlat);
      Type type = columns.get(predicate.column()).type();
      // NaN is missing from statistics, INT96 has no order, and a conversion need not keep one.
      boolean ordered = !type.isFloatingPoint() && type.kind() != Kind.TIMESTAMP;
      if (ordered
          && field.isPresent()
          && StoredTypes.infer(field.get(), PrimitiveType.BINARY).equals(type)
          && !mayMatch(ParquetFile.chunk(group, field.get().getName()), predicate, type)) {
        return false;
      }
    }
    return true;
  }

  private boolean mayMatch(ColumnChunkMetaData chunk, ColumnPredicate predicate, Type type) {
    Statistics<?> statistics = chunk.getStatistics();
    if (statistics == null || StoredTypes.isUnsigned(chunk.getPrimitiveType())) {
      return true;
    }
    if (predicate.comparison() == ColumnPredicate.Comparison.IS_NULL) {
      return statistics.getNumNulls() != 0;
    }
    if (!statistics.hasNonNullValue()) {
      return statistics.getNumNulls() != chunk.getValueCount();
    }
    LeafConverter.Cell bounds = new LeafConverter.Cell();
    LeafConverter converter =
        new LeafConverter(Leaves.of(chunk.getPrimitiveType(), type, file), type, bounds);
    converter.add(statistics.genericGetMin());
    Object min = bounds.take();
    converter.add(statistics.genericGetMax());
    Object max = bounds.take();
    return min == null || max == null || predicate.mayMatch(min, max);
  }

  @Override
  public int read(List<? extends WritableVector> vectors) throws IOException {
    if (remaining == 0) {
      if (rowGroups.isEmpty()) {
        return 0;
      }
      int group = rowGroups.remove();
      remaining = file.rowGroups().get(group).getRowCount();
      PageReadStore pages = file.reader().readRowGroup(group);
      for (ColumnSource source : sources) {
        source.start(pages);
      }
    }
    int rows = (int) Math.min(remaining, Batch.CAPACITY);
    for (int index = 0; index < sources.size(); index++) {
      sources.get(index).read(vectors.get(index), rows);
    }
    // A row of a columnar file has no offset of its own. Counting gives numbers that grow, as
    // Hive's do.
    for (int row = 0; request.offsets() && row < rows; row++) {
      vectors.getLast().setLong(row, position++);
    }
    remaining -= rows;
    return rows;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
