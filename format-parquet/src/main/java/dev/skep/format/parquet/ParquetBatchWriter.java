package dev.skep.format.parquet;

import com.google.common.io.CountingOutputStream;
import dev.skep.core.setting.Settings;
import dev.skep.core.vector.Batch;
import dev.skep.storage.calendar.WriterZone;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.DelegatingPositionOutputStream;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Writes a file as Hive does, a row group at a time. */
final class ParquetBatchWriter implements BatchWriter {
  /** All open writers share this much memory. */
  private static final long MEMORY = Runtime.getRuntime().maxMemory() / 4;

  private static final AtomicInteger OPEN_WRITERS = new AtomicInteger();

  /** A row group is read by one thread, so a large file needs many however well it compresses. */
  private static final int ROW_GROUP_ROWS = 1 << 19;

  private final Layout layout;
  private final MessageType schema;
  private final CompressionCodecName codec;
  private final ParquetProperties properties;
  private final long rowGroupBytes;
  private final Shredder.Times times;
  private final ParquetFileWriter file;
  private @Nullable RowGroup rowGroup;

  ParquetBatchWriter(OutputStream output, Layout layout, StorageContext context)
      throws IOException {
    this.layout = layout;
    Settings settings = context.settings();
    schema = HiveSchema.of(layout.columns(), settings);
    WriterOptions options = new WriterOptions(layout, context);
    codec = options.codec();
    rowGroupBytes = options.rowGroupBytes();
    properties = options.properties();
    times =
        new Shredder.Times(
            new WriterZone(context.systemZone(), settings.get(ParquetSettings.WRITE_LEGACY_ZONE)),
            settings.get(ParquetSettings.WRITE_PROLEPTIC),
            settings.get(ParquetSettings.WRITE_INT64_TIMESTAMP)
                ? settings.get(ParquetSettings.TIME_UNIT)
                : null);
    file =
        new ParquetFileWriter(
            new Output(output),
            schema,
            ParquetFileWriter.Mode.CREATE,
            rowGroupBytes,
            0,
            null,
            properties);
    file.start();
    OPEN_WRITERS.incrementAndGet();
  }

  @Override
  public void write(Batch batch) throws IOException {
    // After a failure in the middle of a row, the group is not written.
    RowGroup group = rowGroup == null ? new RowGroup() : rowGroup;
    rowGroup = null;
    group.add(batch);
    if (group.rows >= ROW_GROUP_ROWS
        || group.columns.getBufferedSize()
            >= Math.min(rowGroupBytes, MEMORY / OPEN_WRITERS.get())) {
      group.flush();
    } else {
      rowGroup = group;
    }
  }

  @Override
  public void close() throws IOException {
    OPEN_WRITERS.decrementAndGet();
    try (ParquetFileWriter _ = file) {
      if (rowGroup != null) {
        rowGroup.flush();
      }
      Map<String, String> metadata = new TreeMap<>(times.zone().metadata());
      metadata.put(ParquetSettings.PROLEPTIC_KEY, String.valueOf(times.proleptic()));
      file.end(metadata);
    }
  }

  private final class RowGroup {
    private final ColumnChunkPageWriteStore pages =
        new ColumnChunkPageWriteStore(
            new PageCodecs().getCompressor(codec),
            schema,
            properties.getAllocator(),
            properties.getColumnIndexTruncateLength());
    private final ColumnWriteStore columns = properties.newColumnWriteStore(schema, pages);
    private final List<Shredder> shredders = new ArrayList<>();
    private long rows;

    RowGroup() {
      Iterator<ColumnWriter> writers =
          schema.getColumns().stream().map(columns::getColumnWriter).iterator();
      layout
          .columns()
          .forEach(column -> shredders.add(new Shredder(column.type(), writers, times)));
    }

    void add(Batch batch) {
      for (int row = 0; row < batch.rows(); row++) {
        for (int column = 0; column < shredders.size(); column++) {
          shredders.get(column).write(batch.column(column), row);
        }
        columns.endRecord();
      }
      rows += batch.rows();
    }

    void flush() throws IOException {
      try (ColumnChunkPageWriteStore _ = pages;
          ColumnWriteStore _ = columns) {
        file.startBlock(rows);
        columns.flush();
        pages.flushToFileWriter(file);
        file.endBlock();
      }
    }
  }

  private record Output(OutputStream stream) implements OutputFile {
    @Override
    public PositionOutputStream create(long blockSize) {
      CountingOutputStream counting =
          new CountingOutputStream(new BufferedOutputStream(stream, 1 << 16));
      return new DelegatingPositionOutputStream(counting) {
        @Override
        public long getPos() {
          return counting.getCount();
        }
      };
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSize) {
      return create(blockSize);
    }

    @Override
    public boolean supportsBlockSize() {
      return false;
    }

    @Override
    public long defaultBlockSize() {
      return 0;
    }
  }
}
