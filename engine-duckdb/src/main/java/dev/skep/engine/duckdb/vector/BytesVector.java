package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.engine.duckdb.capi.Memory;
import dev.skep.engine.duckdb.capi.VectorHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * Strings and binary values. A row is the length in four bytes and then either the value itself,
 * padded with zeros, or its first four bytes and the address of all of it. Until a long value is
 * stored, its place in one of the blocks stands for that address.
 */
final class BytesVector extends PairVector {
  private static final int MAX_INLINE = 12;
  private static final int PREFIX = Integer.BYTES;
  private static final int FIRST_BLOCK = 1 << 10;
  private static final int LARGEST_BLOCK = 1 << 18;

  private static final byte[] NOTHING = {};

  /** Less than a page, so that what lies between two values can be read too. */
  private static final int LONGEST_GAP = 256;

  private static final int LONGEST_RUN = 1 << 14;
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final List<Bytes> fullBlocks = new ArrayList<>();
  private byte[] block = {};
  private int used;
  private boolean loaded;
  private int loadedRows;

  /** A copy of some of the loaded values, and the address from which it was taken. */
  private byte[] run = NOTHING;

  private long runStart;

  BytesVector(Type type) {
    super(type);
  }

  @Override
  public Bytes getBytes(int row) {
    int length = (int) low(row);
    long tail = high(row);
    if (length <= MAX_INLINE) {
      byte[] value = new byte[MAX_INLINE];
      WORD.set(value, 0, low(row) >>> Integer.SIZE);
      WORD.set(value, PREFIX, tail);
      return Bytes.wrap(value, 0, length);
    }
    if (loaded) {
      if (tail < runStart || tail + length > runStart + run.length) {
        fetchRun(row);
      }
      return run.length == length
          ? Bytes.wrap(run)
          : Bytes.copyOf(run, (int) (tail - runStart), length);
    }
    int number = (int) (tail >>> Integer.SIZE);
    return Bytes.copyOf(
        number < fullBlocks.size() ? fullBlocks.get(number).array() : block, (int) tail, length);
  }

  @Override
  public void setBytes(int row, byte[] source, int offset, int length) {
    long head = gather(source, offset, offset + Math.min(length, PREFIX));
    long tail =
        length <= MAX_INLINE
            ? gather(source, offset + PREFIX, offset + length)
            : append(source, offset, length);
    setWords(row, head << Integer.SIZE | length, tail);
  }

  @Override
  public void setNull(int row) {
    super.setNull(row);
    setWords(row, 0, 0);
  }

  @Override
  public void clear(int rows) {
    super.clear(rows);
    fullBlocks.clear();
    used = 0;
    loaded = false;
  }

  @Override
  void loadValues(VectorHandle source, long data, int rows) {
    super.loadValues(source, data, rows);
    loaded = true;
    loadedRows = rows;
    run = NOTHING;
  }

  @Override
  void storeValues(VectorHandle target, int offset, int rows) {
    if (used > 0) {
      long[] addresses = new long[fullBlocks.size() + 1];
      for (int number = 0; number < addresses.length; number++) {
        Bytes bytes =
            number < fullBlocks.size() ? fullBlocks.get(number) : Bytes.wrap(block, 0, used);
        addresses[number] = target.allocate(bytes.length());
        Memory.write(addresses[number], bytes.array(), bytes.length());
      }
      for (int row = 0; row < rows; row++) {
        if ((int) low(row) > MAX_INLINE) {
          setWords(row, low(row), addresses[(int) (high(row) >>> Integer.SIZE)] + (int) high(row));
        }
      }
    }
    super.storeValues(target, offset, rows);
  }

  /**
   * Copies a long value with those that follow it closely, as each copy costs more than its bytes.
   */
  private void fetchRun(int first) {
    runStart = high(first);
    long end = runStart + (int) low(first);
    for (int row = first + 1; row < loadedRows; row++) {
      int length = (int) low(row);
      if (length > MAX_INLINE && !isNull(row)) {
        long gap = high(row) - end;
        if (gap < 0 || gap > LONGEST_GAP || high(row) + length - runStart > LONGEST_RUN) {
          break;
        }
        end = high(row) + length;
      }
    }
    run = Memory.getBytes(runStart, (int) (end - runStart));
  }

  /** Keeps a long value, and gives the number of its block and its offset there. */
  private long append(byte[] source, int offset, int length) {
    if (length > block.length - used) {
      if (used > 0) {
        fullBlocks.add(Bytes.wrap(block, 0, used));
      }
      block = new byte[Math.max(length, Math.clamp(4L * block.length, FIRST_BLOCK, LARGEST_BLOCK))];
      used = 0;
    }
    System.arraycopy(source, offset, block, used, length);
    long place = (long) fullBlocks.size() << Integer.SIZE | used;
    used += length;
    return place;
  }

  /** Up to eight bytes as a word, padded with zeros. */
  private static long gather(byte[] source, int start, int end) {
    if (end > start && start <= source.length - Long.BYTES) {
      return (long) WORD.get(source, start) & (-1L >>> (Long.SIZE - Byte.SIZE * (end - start)));
    }
    long word = 0;
    for (int index = end - 1; index >= start; index--) {
      word = word << Byte.SIZE | Byte.toUnsignedLong(source[index]);
    }
    return word;
  }

  @Override
  Object read(int row) {
    return getBytes(row);
  }

  @Override
  void write(int row, Object value) {
    setBytes(row, (Bytes) value);
  }
}
