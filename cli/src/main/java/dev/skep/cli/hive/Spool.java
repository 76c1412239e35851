package dev.skep.cli.hive;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * An output stream whose writes never wait for its reader, so that a pager left open holds no lock
 * on a table. What the reader has not yet taken waits in memory, and past a limit in a temporary
 * file. Only {@link #flush} and {@link #awaitReader} wait. Once the reader has gone, every call
 * fails.
 */
final class Spool extends OutputStream {
  private static final int MEMORY_LIMIT = 4 << 20;
  private static final int CHUNK = 1 << 16;

  private final OutputStream reader;

  // Whatever is in memory is older than whatever is in the file.
  private final Queue<byte[]> memory = new ArrayDeque<>();
  private long memoryBytes;
  private @Nullable RandomAccessFile file;
  private long fileStart;
  private long fileEnd;

  private boolean draining;
  private @Nullable IOException failure;

  Spool(OutputStream reader) {
    this.reader = reader;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value});
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    checkReader();
    if (fileStart == fileEnd && memoryBytes < MEMORY_LIMIT) {
      memory.add(Arrays.copyOfRange(bytes, offset, offset + length));
      memoryBytes += length;
    } else {
      fileAt(fileEnd).write(bytes, offset, length);
      fileEnd += length;
    }
    if (!draining) {
      draining = true;
      Thread.ofPlatform().daemon().name("skep-output").start(this::drain);
    }
  }

  @Override
  public synchronized void flush() throws IOException {
    awaitReader();
    checkReader();
  }

  /** Waits until the reader has taken everything or has gone. An interrupt drops the rest. */
  synchronized void awaitReader() {
    try {
      while (draining) {
        wait();
      }
    } catch (InterruptedException _) {
      memory.clear();
      memoryBytes = 0;
      fileStart = fileEnd;
      Thread.currentThread().interrupt();
    }
  }

  /** Why the reader takes no more, if it does not. */
  synchronized @Nullable IOException failure() {
    return failure;
  }

  @Override
  public synchronized void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }

  private void checkReader() throws IOException {
    if (failure != null) {
      throw new IOException("Cannot write the output: " + failure.getMessage(), failure);
    }
  }

  private void drain() {
    try {
      for (byte[] chunk = next(); chunk != null; chunk = next()) {
        reader.write(chunk);
        reader.flush();
      }
    } catch (IOException e) {
      synchronized (this) {
        failure = e;
        draining = false;
        notifyAll();
      }
    }
  }

  private synchronized byte @Nullable [] next() throws IOException {
    if (!memory.isEmpty()) {
      byte[] chunk = memory.remove();
      memoryBytes -= chunk.length;
      return chunk;
    }
    if (fileStart < fileEnd) {
      byte[] chunk = new byte[(int) Math.min(CHUNK, fileEnd - fileStart)];
      fileAt(fileStart).readFully(chunk);
      fileStart += chunk.length;
      return chunk;
    }
    fileStart = 0;
    fileEnd = 0;
    draining = false;
    notifyAll();
    return null;
  }

  private RandomAccessFile fileAt(long position) throws IOException {
    if (file == null) {
      Path path = Files.createTempFile("skep-output", null);
      file = new RandomAccessFile(path.toFile(), "rw");
      // An open file outlives its name, so nothing is left behind however the process ends.
      Files.delete(path);
    }
    file.seek(position);
    return file;
  }
}
