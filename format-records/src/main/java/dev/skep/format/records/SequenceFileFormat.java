package dev.skep.format.records;

import dev.skep.catalog.TableColumn;
import dev.skep.format.records.codec.Codec;
import dev.skep.format.records.codec.OutputCompression;
import dev.skep.format.records.codec.OutputCompression.Unit;
import dev.skep.format.records.container.SequenceFileReader;
import dev.skep.format.records.container.SequenceFileWriter;
import dev.skep.format.records.container.Writable;
import dev.skep.format.records.serde.EncodedSerDe;
import dev.skep.format.records.serde.SerDe;
import dev.skep.format.records.serde.SerDeProperties;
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
import java.util.Optional;

/** SequenceFiles: a record is a value, and the header names the codec. */
final class SequenceFileFormat implements FileFormat {
  private final Layout layout;
  private final StorageContext context;
  private final SerDe serde;

  SequenceFileFormat(Layout layout, StorageContext context, SerDe utf8SerDe) {
    this.layout = layout;
    this.context = context;
    this.serde =
        EncodedSerDe.of(utf8SerDe, SerDeProperties.charset(layout), layout, context.settings());
  }

  @Override
  public Optional<List<TableColumn>> definedColumns() {
    return serde.definedColumns();
  }

  @Override
  public List<FileSplit> split(FileStatus file, long targetBytes) {
    return FileSplit.evenly(file, targetBytes);
  }

  @Override
  public BatchReader open(FileSplit split, ReadRequest request) throws IOException {
    return Opening.use(
        records(split),
        records ->
            new RecordBatchReader(records, serde, request, RecordBatchReader.Places.BY_OFFSET));
  }

  @Override
  public long estimateRows(FileStatus file) {
    return RowEstimate.bySize(file.size(), layout);
  }

  @Override
  public void checkLoad(FileStatus file) throws IOException {
    records(FileSplit.whole(file)).close();
  }

  @Override
  public BatchWriter create(OutputStream output) {
    Container.SEQUENCE_FILE.checkWrittenBy(layout.format());
    Unit unit = context.settings().get(OutputCompression.UNIT);
    Codec codec =
        unit == Unit.NONE ? null : OutputCompression.codec(context.settings()).orElse(null);
    Writable values = serde.isBinary() ? Writable.BYTES : Writable.TEXT;
    return new RecordBatchWriter(
        serde.encoder(), new SequenceFileWriter(output, values, codec, unit == Unit.BLOCK));
  }

  private SequenceFileReader records(FileSplit split) throws IOException {
    return Opening.use(
        context.files().open(split.file()),
        channel -> new SequenceFileReader(channel, split.start(), split.end()));
  }
}
