package dev.skep.storage.write;

import com.google.common.io.CountingOutputStream;
import dev.skep.core.type.Field;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.Vector;
import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Rows that wait on disk for their files' turn to be open. Each turn's rows gather in memory, and
 * go to the end of one shared file as a chunk whenever all turns together hold too much.
 */
final class Backlog implements Closeable {
  private static final int BUFFERED_BYTES = 8 << 20;

  private record Chunk(long offset, int length) {}

  private record Turn(List<Chunk> chunks, ByteArrayOutputStream pending) {}

  private final Location location;
  private final List<Field> columns;
  private final FileSystem files;
  private final Map<Integer, Turn> turns = new TreeMap<>();
  private @Nullable CountingOutputStream output;
  private long buffered;

  Backlog(Location location, List<Field> columns, FileSystem files) {
    this.location = location;
    this.columns = columns;
    this.files = files;
  }

  void add(int file, Batch batch) {
    ByteArrayOutputStream pending =
        turns
            .computeIfAbsent(
                file / TaskWriter.OPEN_FILES,
                _ -> new Turn(new ArrayList<>(), new ByteArrayOutputStream()))
            .pending();
    int before = pending.size();
    try {
      DataOutputStream data = new DataOutputStream(pending);
      data.writeInt(file);
      data.writeInt(batch.rows());
      for (Vector column : batch.columns()) {
        for (int row = 0; row < batch.rows(); row++) {
          ValueCodec.write(column.type(), column.get(row), data);
        }
      }
      buffered += pending.size() - before;
      if (buffered > BUFFERED_BYTES) {
        flush();
      }
    } catch (IOException e) {
      throw DataFileErrors.unwritable(location, e);
    }
  }

  /** Gives back all rows, turn by turn, in the order in which each file's rows came. */
  void replay(BiConsumer<Integer, Batch> target, Runnable endOfTurn) {
    if (turns.isEmpty()) {
      return;
    }
    List<HeapVector> vectors =
        columns.stream().map(column -> new HeapVector(column.type(), Batch.CAPACITY)).toList();
    try {
      flush().close();
      try (SeekableByteChannel channel = files.open(location)) {
        for (Turn turn : turns.values()) {
          for (Chunk chunk : turn.chunks()) {
            byte[] bytes =
                Channels.newInputStream(channel.position(chunk.offset()))
                    .readNBytes(chunk.length());
            replay(ByteBuffer.wrap(bytes), vectors, target);
          }
          endOfTurn.run();
        }
      }
      files.delete(location);
    } catch (IOException e) {
      throw DataFileErrors.unwritable(location, e);
    }
  }

  private static void replay(
      ByteBuffer chunk, List<HeapVector> vectors, BiConsumer<Integer, Batch> target) {
    while (chunk.hasRemaining()) {
      int file = chunk.getInt();
      int rows = chunk.getInt();
      for (HeapVector vector : vectors) {
        for (int row = 0; row < rows; row++) {
          vector.set(row, ValueCodec.read(vector.type(), chunk));
        }
      }
      target.accept(file, new Batch(vectors, rows));
    }
  }

  private OutputStream flush() throws IOException {
    if (output == null) {
      output = new CountingOutputStream(files.create(location));
    }
    for (Map.Entry<Integer, Turn> entry : turns.entrySet()) {
      Turn turn = entry.getValue();
      if (turn.pending().size() > 0) {
        turn.chunks().add(new Chunk(output.getCount(), turn.pending().size()));
        turn.pending().writeTo(output);
        // A buffer that is only reset would keep its memory.
        entry.setValue(new Turn(turn.chunks(), new ByteArrayOutputStream()));
      }
    }
    buffered = 0;
    return output;
  }

  @Override
  public void close() throws IOException {
    if (output != null) {
      output.close();
    }
  }
}
