package dev.skep.format.records.container;

import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.codec.Codec;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes records as the values of a SequenceFile, under empty keys as Hive does. */
public final class SequenceFileWriter implements RecordWriter {
  private static final int BLOCK_SIZE = 1_000_000;

  /** An empty BytesWritable. */
  private static final byte[] KEY = new byte[Integer.BYTES];

  private final SyncedOutput output;
  private final Writable valueClass;
  private final boolean blockCompressed;

  private final ByteSink keyLengths = new ByteSink();
  private final ByteSink keys = new ByteSink();
  private final ByteSink valueLengths = new ByteSink();
  private final ByteSink values = new ByteSink();
  private final ByteSink stored = new ByteSink();
  private int recordsInBlock;

  /** A codec compresses blocks of records if {@code inBlocks}, and otherwise each value alone. */
  public SequenceFileWriter(
      OutputStream stream, Writable valueClass, @Nullable Codec codec, boolean inBlocks) {
    this.valueClass = valueClass;
    this.blockCompressed = codec != null && inBlocks;
    this.output =
        new SyncedOutput(
            stream,
            new SyncedHeader(
                Writable.BYTES.className(),
                valueClass.className(),
                codec,
                blockCompressed,
                Map.of(),
                SyncedHeader.newSync()));
  }

  @Override
  public void write(ByteSink record) throws IOException {
    int start = values.size();
    valueClass.write(record, values);
    if (!blockCompressed) {
      writeRecord();
      return;
    }
    keyLengths.writeVarLong(KEY.length);
    keys.write(KEY);
    valueLengths.writeVarLong(values.size() - start);
    recordsInBlock++;
    if (keys.size() + values.size() >= BLOCK_SIZE) {
      writeBlock();
    }
  }

  @Override
  public void close() throws IOException {
    try (output) {
      if (recordsInBlock > 0) {
        writeBlock();
      }
    }
  }

  private void writeRecord() throws IOException {
    ByteSink target = output.nextRecord();
    int lengthPosition = target.extend(Integer.BYTES);
    target.writeInt(KEY.length);
    target.write(KEY);
    target.setFixed(lengthPosition, KEY.length + output.store(values, target), Integer.BYTES);
    values.clear();
  }

  private void writeBlock() throws IOException {
    ByteSink target = output.nextRecord();
    target.writeVarLong(recordsInBlock);
    for (ByteSink part : List.of(keyLengths, keys, valueLengths, values)) {
      stored.clear();
      target.writeVarLong(output.store(part, stored));
      target.write(stored);
      part.clear();
    }
    recordsInBlock = 0;
  }
}
