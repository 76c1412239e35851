package dev.skep.format.records;

import dev.skep.core.setting.Setting;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.format.records.bytes.Slices;
import dev.skep.format.records.codec.Codec;
import dev.skep.format.records.codec.OutputCompression;
import dev.skep.format.records.container.RcFileReader;
import dev.skep.format.records.container.RcFileWriter;
import dev.skep.format.records.container.RcFileWriter.GroupSize;
import dev.skep.format.records.serde.ColumnarSerDe;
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
import java.util.stream.IntStream;

/** RCFiles, under either of the columnar SerDes. */
public final class RcFileFormat implements FileFormat {
  public static final Setting<Integer> GROUP_ROWS =
      Setting.ofInt("hive.io.rcfile.record.interval", Integer.MAX_VALUE)
          .doc("Most rows in a group of an RCFile.");

  public static final Setting<Integer> GROUP_BYTES =
      Setting.ofInt("hive.io.rcfile.record.buffer.size", 4 << 20)
          .doc("The size at which a group of an RCFile ends.");

  private final Layout layout;
  private final StorageContext context;
  private final ColumnarSerDe serde;

  RcFileFormat(Layout layout, StorageContext context, ColumnarSerDe serde) {
    this.layout = layout;
    this.context = context;
    this.serde = serde;
  }

  @Override
  public List<FileSplit> split(FileStatus file, long targetBytes) {
    return FileSplit.evenly(file, targetBytes);
  }

  @Override
  public BatchReader open(FileSplit split, ReadRequest request) throws IOException {
    List<ColumnarSerDe.Decoder> decoders = request.columns().stream().map(serde::decoder).toList();
    return new Reader(cells(split, request.columns()), request, decoders);
  }

  @Override
  public long estimateRows(FileStatus file) {
    return RowEstimate.bySize(file.size(), layout);
  }

  @Override
  public void checkLoad(FileStatus file) throws IOException {
    cells(FileSplit.whole(file), List.of()).close();
  }

  @Override
  public BatchWriter create(OutputStream output) {
    Container.RCFILE.checkWrittenBy(layout.format());
    int columns = layout.columns().size();
    Codec codec = OutputCompression.codec(context.settings()).orElse(null);
    GroupSize groupSize =
        new GroupSize(context.settings().get(GROUP_ROWS), context.settings().get(GROUP_BYTES));
    return new Writer(
        new RcFileWriter(output, columns, codec, groupSize),
        IntStream.range(0, columns).mapToObj(serde::encoder).toList());
  }

  private RcFileReader cells(FileSplit split, List<Integer> columns) throws IOException {
    return Opening.use(
        context.files().open(split.file()),
        channel -> new RcFileReader(channel, split.start(), split.end(), columns::contains));
  }

  private record Reader(
      RcFileReader file, ReadRequest request, List<ColumnarSerDe.Decoder> decoders)
      implements BatchReader {
    @Override
    public int read(List<? extends WritableVector> vectors) throws IOException {
      int rows = file.next();
      for (int index = 0; index < decoders.size() && rows > 0; index++) {
        Slices cells = file.cells(request.columns().get(index));
        if (cells == null) {
          IntStream.range(0, rows).forEach(vectors.get(index)::setNull);
        } else {
          decoders.get(index).decode(cells, vectors.get(index));
        }
      }
      for (int row = 0; request.offsets() && row < rows; row++) {
        vectors.getLast().setLong(row, file.offset());
      }
      return rows;
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }

  private record Writer(RcFileWriter file, List<ColumnarSerDe.Encoder> encoders)
      implements BatchWriter {
    @Override
    public void write(Batch batch) throws IOException {
      for (int row = 0; row < batch.rows(); row++) {
        for (int column = 0; column < encoders.size(); column++) {
          encoders.get(column).encode(batch.column(column), row, file.cell(column));
        }
        file.endRow();
      }
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
