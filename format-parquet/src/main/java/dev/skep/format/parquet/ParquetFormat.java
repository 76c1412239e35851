package dev.skep.format.parquet;

import dev.skep.catalog.TableColumn;
import dev.skep.core.type.Kind;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.storage.calendar.HybridCalendar;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.Opening;
import dev.skep.storage.format.ParquetColumn;
import dev.skep.storage.format.ReadRequest;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Parquet for one layout. A file's columns are found by name, in any letter case. */
final class ParquetFormat implements FileFormat {
  /** Hadoop frames these in a way of its own, which other readers do not know. */
  private static final Set<CompressionCodecName> FRAMED_CODECS =
      Set.of(CompressionCodecName.LZO, CompressionCodecName.LZ4);

  private final Layout layout;
  private final StorageContext context;

  private ParquetFormat(Layout layout, StorageContext context) {
    this.layout = layout;
    this.context = context;
  }

  static FileFormat of(Layout layout, StorageContext context) {
    return new ParquetFormat(layout, context);
  }

  @Override
  public boolean evolvesSchema() {
    return true;
  }

  @Override
  public List<TableColumn> columnsOf(FileStatus file) throws IOException {
    Type plainBytes =
        Types.parse(
            context.settings().get(ParquetSettings.INFER_BINARY_AS).toLowerCase(Locale.ROOT));
    try (ParquetFile parquet = ParquetFile.open(file, layout, context)) {
      return parquet.schema().getFields().stream()
          .map(
              field ->
                  new TableColumn(
                      field.getName(),
                      StoredTypes.infer(field, plainBytes),
                      "Inferred from Parquet file."))
          .toList();
    }
  }

  @Override
  public List<FileSplit> split(FileStatus file, long targetBytes) throws IOException {
    if (file.size() <= targetBytes) {
      return List.of(FileSplit.whole(file));
    }
    try (ParquetFile parquet = ParquetFile.open(file, layout, context)) {
      return FileSplit.atBlocks(
          file,
          parquet.rowGroups().stream().map(BlockMetaData::getStartingPos).toList(),
          targetBytes);
    }
  }

  @Override
  public BatchReader open(FileSplit split, ReadRequest request) throws IOException {
    return Opening.use(
        ParquetFile.open(split.file(), layout, context),
        parquet -> new ParquetBatchReader(parquet, split, layout.columns(), request));
  }

  @Override
  public long estimateRows(FileStatus file) throws IOException {
    try (ParquetFile parquet = ParquetFile.open(file, layout, context)) {
      return parquet.reader().getRecordCount();
    }
  }

  @Override
  public void checkLoad(FileStatus file) throws IOException {
    ParquetFile.open(file, layout, context).close();
  }

  @Override
  public Optional<List<ParquetColumn>> plainParquetColumns(FileStatus file, List<Integer> columns)
      throws IOException {
    try (ParquetFile parquet = ParquetFile.open(file, layout, context)) {
      List<ParquetColumn> plain =
          columns.stream()
              .flatMap(
                  column ->
                      parquet
                          .field(column)
                          .filter(
                              field -> isPlain(parquet, field, layout.columns().get(column).type()))
                          .stream())
              .map(
                  field ->
                      new ParquetColumn(
                          field.getName(),
                          isInt96(field) ? Optional.of(parquet.zone()) : Optional.empty()))
              .toList();
      return plain.size() == columns.size() ? Optional.of(plain) : Optional.empty();
    }
  }

  private static boolean isPlain(
      ParquetFile file, org.apache.parquet.schema.Type field, Type type) {
    if (!StoredTypes.isFlat(field)
        || (type.kind() == Kind.TIMESTAMP && !isInt96(field))
        || StoredTypes.isUnsigned(field.asPrimitiveType())) {
      return false;
    }
    if (!StoredTypes.isOrdinary(field.asPrimitiveType())
        || !StoredTypes.infer(field, type.isText() ? PrimitiveType.STRING : PrimitiveType.BINARY)
            .equals(type)) {
      return false;
    }
    boolean julian = type.kind() == Kind.DATE && !file.isProleptic();
    return file.rowGroups().stream()
        .map(group -> ParquetFile.chunk(group, field.getName()))
        .allMatch(
            chunk -> !FRAMED_CODECS.contains(chunk.getCodec()) && (!julian || isGregorian(chunk)));
  }

  private static boolean isInt96(org.apache.parquet.schema.Type field) {
    return field.asPrimitiveType().getPrimitiveTypeName() == PrimitiveTypeName.INT96;
  }

  private static boolean isGregorian(ColumnChunkMetaData dates) {
    Statistics<?> statistics = dates.getStatistics();
    return statistics.hasNonNullValue()
        ? (Integer) statistics.genericGetMin() >= HybridCalendar.FIRST_GREGORIAN_DAY
        : statistics.getNumNulls() == dates.getValueCount();
  }

  @Override
  public BatchWriter create(OutputStream output) throws IOException {
    return new ParquetBatchWriter(output, layout, context);
  }
}
