package dev.skep.format.avro;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.ReadRequest;
import dev.skep.storage.format.StorageContext;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.InvalidAvroMagicException;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableInput;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.Decoder;

/** Reads the blocks whose sync markers start in a split. */
final class AvroBatchReader implements BatchReader {
  private final FileSplit split;
  private final boolean offsets;
  private final DataFileReader<Cursor> file;
  private final Cursor cursor;

  /** Where the next record goes. The library hands it back to us as the object to reuse. */
  private static final class Cursor {
    private final RecordReader record;
    private List<? extends WritableVector> vectors = List.of();
    private int row;

    Cursor(RecordReader record) {
      this.record = record;
    }
  }

  AvroBatchReader(
      SeekableByteChannel channel,
      FileSplit split,
      Schema table,
      ReadRequest request,
      StorageContext context)
      throws IOException {
    this.split = split;
    this.offsets = request.offsets();
    try {
      file = new DataFileReader<>(new Input(channel), new CursorFiller());
    } catch (InvalidAvroMagicException e) {
      throw new IOException("it is not an Avro file", e);
    } catch (AvroRuntimeException e) {
      throw new IOException("its Avro header is damaged (" + e.getMessage() + ")", e);
    }
    if (file.getSchema().getType() != Schema.Type.RECORD) {
      throw new IOException(
          "it holds values of the type " + file.getSchema().getName() + ", not records");
    }
    List<Schema.Field> wanted = request.columns().stream().map(table.getFields()::get).toList();
    cursor =
        new Cursor(
            new RecordReader(
                file.getSchema(),
                wanted,
                new ValueReaders(Times.ofFile(file::getMetaString, context))));
    if (split.start() > 0) {
      file.sync(split.start());
    }
  }

  /** Judges by the first block. */
  long estimateRows() {
    return file.hasNext()
        ? file.getBlockCount()
            * (split.file().size() - file.previousSync())
            / Math.max(1, file.getBlockSize())
        : 0;
  }

  @Override
  public int read(List<? extends WritableVector> vectors) throws IOException {
    cursor.vectors = vectors;
    for (cursor.row = 0; cursor.row < Batch.CAPACITY && !file.pastSync(split.end()); cursor.row++) {
      if (!file.hasNext()) {
        // The library takes a block that is cut short for the end of the file.
        throw new EOFException("in the block at byte " + file.previousSync());
      }
      if (offsets) {
        vectors.getLast().setLong(cursor.row, file.previousSync());
      }
      file.next(cursor);
    }
    return cursor.row;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static final class CursorFiller implements DatumReader<Cursor> {
    @Override
    public void setSchema(Schema schema) {}

    @Override
    public Cursor read(Cursor cursor, Decoder input) throws IOException {
      cursor.record.read(input, cursor.vectors, cursor.row);
      return cursor;
    }
  }

  private record Input(SeekableByteChannel channel, long length) implements SeekableInput {
    Input(SeekableByteChannel channel) throws IOException {
      this(channel, channel.size());
    }

    @Override
    public void seek(long position) throws IOException {
      channel.position(position);
    }

    @Override
    public long tell() throws IOException {
      return channel.position();
    }

    @Override
    public int read(byte[] target, int offset, int count) throws IOException {
      return channel.read(ByteBuffer.wrap(target, offset, count));
    }

    @Override
    public void close() throws IOException {
      channel.close();
    }
  }
}
