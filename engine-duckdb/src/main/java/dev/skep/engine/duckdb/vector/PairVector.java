package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.Type;
import dev.skep.engine.duckdb.capi.Memory;
import dev.skep.engine.duckdb.capi.VectorHandle;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Rows of two 64-bit words: the halves of a 128-bit integer, or of an entry for a string or list.
 */
abstract class PairVector extends NativeVector {
  private static final int WIDTH = 2 * Long.BYTES;

  private long[] words = {};

  PairVector(Type type) {
    super(type);
  }

  final long low(int row) {
    return words[2 * row];
  }

  final long high(int row) {
    return words[2 * row + 1];
  }

  final void setWords(int row, long low, long high) {
    words[2 * row] = low;
    words[2 * row + 1] = high;
  }

  final boolean fitsLong(int row) {
    return high(row) == low(row) >> 63;
  }

  final BigInteger getBigInteger(int row) {
    return new BigInteger(ByteBuffer.allocate(WIDTH).putLong(high(row)).putLong(low(row)).array());
  }

  @Override
  final void grow(int rows) {
    words = Arrays.copyOf(words, 2 * rows);
  }

  @Override
  void loadValues(VectorHandle source, long data, int rows) {
    Memory.read(data, words, 2 * rows);
  }

  @Override
  void storeValues(VectorHandle target, int offset, int rows) {
    Memory.write(target.writableData() + (long) offset * WIDTH, words, 2 * rows);
  }
}
