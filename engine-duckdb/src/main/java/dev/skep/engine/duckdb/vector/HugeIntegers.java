package dev.skep.engine.duckdb.vector;

import dev.skep.engine.duckdb.capi.Memory;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** DuckDB's 128-bit integer: the low 64 bits, then the high ones. */
final class HugeIntegers {
  static final int BYTES = 16;

  private HugeIntegers() {}

  static boolean fitsLong(long address) {
    return Memory.getLong(address + Long.BYTES) == Memory.getLong(address) >> 63;
  }

  static BigInteger get(long address) {
    return new BigInteger(
        ByteBuffer.allocate(BYTES)
            .putLong(Memory.getLong(address + Long.BYTES))
            .putLong(Memory.getLong(address))
            .array());
  }

  static void put(long address, long high, long low) {
    Memory.putLong(address, low);
    Memory.putLong(address + Long.BYTES, high);
  }
}
