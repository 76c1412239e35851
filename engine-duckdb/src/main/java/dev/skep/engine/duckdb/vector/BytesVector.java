package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.engine.duckdb.capi.Memory;
import dev.skep.engine.duckdb.capi.VectorHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Strings and binary values. A row takes 16 bytes: the length, then either the value itself, padded
 * with zeros, or its first four bytes and a pointer to all of it.
 */
final class BytesVector extends NativeVector {
  private static final int WIDTH = 16;
  private static final int MAX_INLINE = 12;
  private static final int FIRST_BLOCK = 1 << 10;
  private static final int LARGEST_BLOCK = 1 << 16;
  private static final VarHandle INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** Long values are cut from blocks, so that few of them cost a foreign call. */
  private long block;

  private int roomInBlock;
  private int nextBlockSize = FIRST_BLOCK;

  BytesVector(Type type) {
    super(type);
  }

  @Override
  int attach(VectorHandle vector, int rows) {
    roomInBlock = 0;
    return super.attach(vector, rows);
  }

  @Override
  public Bytes getBytes(int row) {
    long address = address(row, WIDTH);
    int length = Memory.getInt(address);
    long start =
        length <= MAX_INLINE ? address + Integer.BYTES : Memory.getLong(address + Long.BYTES);
    return Bytes.wrap(Memory.getBytes(start, length));
  }

  @Override
  public void setBytes(int row, byte[] source, int offset, int length) {
    long head;
    long tail;
    if (length > MAX_INLINE) {
      head = (int) INT.get(source, offset);
      tail = allocate(length);
      Memory.putBytes(tail, source, offset, length);
    } else if (offset <= source.length - MAX_INLINE) {
      head = keep((int) INT.get(source, offset), length);
      tail = keep((long) LONG.get(source, offset + Integer.BYTES), length - Integer.BYTES);
    } else {
      head = gather(source, offset, Math.min(length, Integer.BYTES));
      tail = gather(source, offset + Integer.BYTES, length - Integer.BYTES);
    }
    long address = address(row, WIDTH);
    Memory.putLong(address, head << Integer.SIZE | length);
    Memory.putLong(address + Long.BYTES, tail);
  }

  /** The word with all but its first bytes cleared. */
  private static long keep(long word, int bytes) {
    if (bytes >= Long.BYTES) {
      return word;
    }
    return bytes <= 0 ? 0 : word & ((1L << (bytes * Byte.SIZE)) - 1);
  }

  private static long gather(byte[] source, int offset, int bytes) {
    long word = 0;
    for (int index = 0; index < bytes; index++) {
      word |= Byte.toUnsignedLong(source[offset + index]) << (index * Byte.SIZE);
    }
    return word;
  }

  private long allocate(int length) {
    if (length > roomInBlock) {
      roomInBlock = Math.max(length, nextBlockSize);
      block = handle().allocate(roomInBlock);
      nextBlockSize = Math.min(nextBlockSize * 4, LARGEST_BLOCK);
    }
    long start = block;
    block += length;
    roomInBlock -= length;
    return start;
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
