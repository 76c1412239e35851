package dev.skep.format.records.container;

import dev.skep.core.vector.Batch;
import dev.skep.format.records.bytes.ByteCursor;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.bytes.MalformedDataException;
import dev.skep.format.records.bytes.Slices;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;

/** Reads the values of a SequenceFile. As in Hive, the keys mean nothing. */
public final class SequenceFileReader implements RecordReader {
  private static final int BATCH_BYTES = 1 << 19;

  private final SeekableByteChannel channel;
  private final FileInput input;
  private final SyncedRange range;
  private final boolean blockCompressed;
  private final Writable valueClass;

  private final Slices records = new Slices(Batch.CAPACITY);
  private final long[] offsets = new long[Batch.CAPACITY];
  private final ByteSink values = new ByteSink();
  private final ByteCursor cursor = new ByteCursor();
  private long blockOffset;
  private int leftInBlock;

  public SequenceFileReader(SeekableByteChannel channel, long start, long end) throws IOException {
    this.channel = channel;
    this.input = new FileInput(channel);
    SyncedHeader header = SyncedHeader.read(input, "a SequenceFile");
    if (header.isRcFile()) {
      throw new MalformedDataException("it is an RCFile, not a SequenceFile");
    }
    this.blockCompressed = header.blockCompressed();
    this.valueClass = Writable.named(header.valueClass());
    this.range = new SyncedRange(input, header, start, end);
  }

  @Override
  public Slices next() throws IOException {
    int count = blockCompressed ? nextFromBlock() : nextRecords();
    records.reset(values.array(), count);
    return records;
  }

  @Override
  public long offset(int record) {
    return blockCompressed ? blockOffset : offsets[record];
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private int nextRecords() throws IOException {
    values.clear();
    int count = 0;
    while (count < Batch.CAPACITY && values.size() < BATCH_BYTES && range.hasRecord()) {
      offsets[count] = input.position();
      int recordLength = input.readInt();
      int keyLength = input.readInt();
      input.skip(keyLength);
      int start = values.size();
      range.appendContents(values, recordLength - keyLength);
      cursor.reset(values.array(), start, values.size());
      takeValue(count++);
    }
    return count;
  }

  private int nextFromBlock() throws IOException {
    while (leftInBlock == 0) {
      blockOffset = input.position();
      if (!range.hasRecord()) {
        return 0;
      }
      leftInBlock = input.readCount();
      // The keys' lengths, the keys, and the values' lengths, which the values repeat.
      for (int part = 0; part < 3; part++) {
        input.skip(input.readCount());
      }
      values.clear();
      range.appendContents(values, input.readCount());
      cursor.reset(values);
    }
    int count = Math.min(leftInBlock, Batch.CAPACITY);
    for (int record = 0; record < count; record++) {
      takeValue(record);
    }
    leftInBlock -= count;
    return count;
  }

  private void takeValue(int record) throws MalformedDataException {
    int start = cursor.skip(valueClass.readLength(cursor));
    records.set(record, start, cursor.position());
  }
}
