package dev.skep.format.orc;

import dev.skep.catalog.TableColumn;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.Opening;
import dev.skep.storage.format.ReadRequest;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.orc.Reader;
import org.apache.orc.StripeInformation;

/**
 * ORC for one layout. The library matches a file's columns with the table's, and converts their
 * types.
 */
final class OrcFormat implements FileFormat {
  private final Layout layout;
  private final StorageContext context;

  private OrcFormat(Layout layout, StorageContext context) {
    this.layout = layout;
    this.context = context;
  }

  static FileFormat of(Layout layout, StorageContext context) {
    return new OrcFormat(layout, context);
  }

  @Override
  public boolean evolvesSchema() {
    return true;
  }

  @Override
  public List<TableColumn> columnsOf(FileStatus file) throws IOException {
    try (Reader reader = OrcLibrary.open(file, layout, context)) {
      return OrcTypes.fields(reader.getSchema()).stream()
          .map(field -> new TableColumn(field.name(), field.type(), "Inferred from Orc file."))
          .toList();
    }
  }

  @Override
  public List<FileSplit> split(FileStatus file, long targetBytes) throws IOException {
    if (file.size() <= targetBytes) {
      return List.of(FileSplit.whole(file));
    }
    try (Reader reader = OrcLibrary.open(file, layout, context)) {
      return FileSplit.atBlocks(
          file,
          reader.getStripes().stream().map(StripeInformation::getOffset).toList(),
          targetBytes);
    }
  }

  @Override
  public BatchReader open(FileSplit split, ReadRequest request) throws IOException {
    return Opening.use(
        OrcLibrary.open(split.file(), layout, context),
        reader -> new OrcBatchReader(reader, context.files(), split, layout.columns(), request));
  }

  @Override
  public long estimateRows(FileStatus file) throws IOException {
    try (Reader reader = OrcLibrary.open(file, layout, context)) {
      return reader.getNumberOfRows();
    }
  }

  @Override
  public void checkLoad(FileStatus file) throws IOException {
    OrcLibrary.open(file, layout, context).close();
  }

  @Override
  public BatchWriter create(OutputStream output) throws IOException {
    return new OrcBatchWriter(OrcLibrary.create(output, layout, context));
  }
}
