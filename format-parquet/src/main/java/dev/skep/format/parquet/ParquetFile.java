package dev.skep.format.parquet;

import com.google.common.base.Strings;
import dev.skep.storage.calendar.WriterZone;
import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;

/** An open file with its footer, and what that says of the way in which its values were written. */
record ParquetFile(ParquetFileReader reader, Layout layout, StorageContext context)
    implements Closeable {
  static ParquetFile open(FileStatus file, Layout layout, StorageContext context)
      throws IOException {
    ParquetReadOptions options =
        ParquetReadOptions.builder(new PlainParquetConfiguration())
            .withCodecFactory(new PageCodecs())
            .usePageChecksumVerification(true)
            .build();
    Input input = new Input(context.files(), file);
    SeekableInputStream stream = input.newStream();
    try {
      return new ParquetFile(
          ParquetFileReader.open(input, Footers.read(input, stream, options), options, stream),
          layout,
          context);
    } catch (IOException | RuntimeException e) {
      stream.close();
      throw DataFileErrors.withoutFooter(
          file, "a Parquet", ParquetFileWriter.MAGIC, context.files(), e);
    }
  }

  static ColumnChunkMetaData chunk(BlockMetaData rowGroup, String column) {
    return rowGroup.getColumns().stream()
        .filter(chunk -> chunk.getPath().toArray()[0].equals(column))
        .findFirst()
        .orElseThrow();
  }

  /** The member of a group with this name: in this letter case if there is one, else in any. */
  static OptionalInt indexOf(GroupType group, String name) {
    return group.containsField(name)
        ? OptionalInt.of(group.getFieldIndex(name))
        : IntStream.range(0, group.getFieldCount())
            .filter(index -> group.getFieldName(index).equalsIgnoreCase(name))
            .findFirst();
  }

  MessageType schema() {
    return reader.getFileMetaData().getSchema();
  }

  List<BlockMetaData> rowGroups() {
    return reader.getRowGroups();
  }

  /** The file's field for one of the layout's columns. */
  Optional<Type> field(int column) {
    boolean byPosition =
        Boolean.parseBoolean(
            ParquetSettings.option("parquet.column.index.access", layout, context).orElse(null));
    int index =
        byPosition
            ? column
            : indexOf(schema(), layout.columns().get(column).name()).orElse(Integer.MAX_VALUE);
    return index < schema().getFieldCount()
        ? Optional.of(schema().getType(index))
        : Optional.empty();
  }

  boolean isProleptic() {
    String declared = metadata().get(ParquetSettings.PROLEPTIC_KEY);
    return declared == null
        ? context.settings().get(ParquetSettings.READ_PROLEPTIC)
        : Boolean.parseBoolean(declared);
  }

  /** The zone of INT96 timestamps. Impala and others store the local time itself. */
  WriterZone zone() {
    boolean foreign =
        !Strings.nullToEmpty(reader.getFileMetaData().getCreatedBy()).startsWith("parquet-mr");
    return foreign && context.settings().get(ParquetSettings.SKIP_CONVERSION)
        ? WriterZone.UTC
        : WriterZone.of(
            metadata()::get,
            context.systemZone(),
            context.settings().get(ParquetSettings.READ_LEGACY_ZONE));
  }

  private Map<String, String> metadata() {
    return reader.getFileMetaData().getKeyValueMetaData();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  private record Input(FileSystem files, FileStatus file) implements InputFile {
    @Override
    public long getLength() {
      return file.size();
    }

    @Override
    public SeekableInputStream newStream() throws IOException {
      SeekableByteChannel channel = files.open(file);
      return new DelegatingSeekableInputStream(Channels.newInputStream(channel)) {
        @Override
        public long getPos() throws IOException {
          return channel.position();
        }

        @Override
        public void seek(long position) throws IOException {
          channel.position(position);
        }
      };
    }

    @Override
    public String toString() {
      return file.name();
    }
  }
}
