package dev.skep.planner.script;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * The output of several processes as one stream, in which each one's lines are whole and in order.
 */
final class MergedLines extends InputStream {
  private static final int BLOCK_BYTES = 64 << 10;
  private static final int MOST_BLOCKS = 16;

  private final Lock lock = new ReentrantLock();
  private final Condition changed = lock.newCondition();
  private final Queue<ByteBuffer> blocks = new ArrayDeque<>();
  private boolean ended;

  /** Adds all of a process's output, and waits whenever the reader is behind. */
  void addAll(InputStream output) throws IOException {
    byte[] block = new byte[BLOCK_BYTES];
    ByteArrayOutputStream pending = new ByteArrayOutputStream();
    for (int length = output.read(block); length >= 0; length = output.read(block)) {
      int wholeLines = length;
      while (wholeLines > 0 && block[wholeLines - 1] != '\n') {
        wholeLines--;
      }
      if (wholeLines > 0) {
        pending.write(block, 0, wholeLines);
        add(pending.toByteArray());
        pending.reset();
      }
      pending.write(block, wholeLines, length - wholeLines);
    }
    if (pending.size() > 0) {
      pending.write('\n');
      add(pending.toByteArray());
    }
  }

  /** Lets the reader come to an end. Lines that are added later are dropped. */
  void end() {
    lock.lock();
    try {
      ended = true;
      changed.signalAll();
    } finally {
      lock.unlock();
    }
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] target, int offset, int length) {
    lock.lock();
    try {
      while (blocks.isEmpty() && !ended) {
        changed.awaitUninterruptibly();
      }
      ByteBuffer block = blocks.peek();
      if (block == null) {
        return -1;
      }
      int count = Math.min(length, block.remaining());
      block.get(target, offset, count);
      if (!block.hasRemaining()) {
        blocks.remove();
        changed.signalAll();
      }
      return count;
    } finally {
      lock.unlock();
    }
  }

  private void add(byte[] lines) {
    lock.lock();
    try {
      while (blocks.size() >= MOST_BLOCKS && !ended) {
        changed.awaitUninterruptibly();
      }
      if (!ended) {
        blocks.add(ByteBuffer.wrap(lines));
        changed.signalAll();
      }
    } finally {
      lock.unlock();
    }
  }
}
