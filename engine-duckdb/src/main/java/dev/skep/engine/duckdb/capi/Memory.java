package dev.skep.engine.duckdb.capi;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * Native memory by address. Nothing here checks an address: callers keep within what DuckDB gave.
 */
public final class Memory {
  /** One constant segment lets the compiler drop the checks that each separate one would need. */
  private static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

  private Memory() {}

  public static byte getByte(long address) {
    return ALL.get(JAVA_BYTE, address);
  }

  public static short getShort(long address) {
    return ALL.get(JAVA_SHORT_UNALIGNED, address);
  }

  public static int getInt(long address) {
    return ALL.get(JAVA_INT_UNALIGNED, address);
  }

  public static long getLong(long address) {
    return ALL.get(JAVA_LONG_UNALIGNED, address);
  }

  public static byte[] getBytes(long address, int length) {
    byte[] bytes = new byte[length];
    MemorySegment.copy(ALL, JAVA_BYTE, address, bytes, 0, length);
    return bytes;
  }

  public static void putByte(long address, byte value) {
    ALL.set(JAVA_BYTE, address, value);
  }

  public static void putShort(long address, short value) {
    ALL.set(JAVA_SHORT_UNALIGNED, address, value);
  }

  public static void putInt(long address, int value) {
    ALL.set(JAVA_INT_UNALIGNED, address, value);
  }

  public static void putLong(long address, long value) {
    ALL.set(JAVA_LONG_UNALIGNED, address, value);
  }

  public static void putBytes(long address, byte[] source, int offset, int length) {
    MemorySegment.copy(source, offset, ALL, JAVA_BYTE, address, length);
  }

  /** The address of a new C struct or array whose members all take 8 bytes. */
  static long struct(Arena arena, long... members) {
    long address = arena.allocate((long) members.length * Long.BYTES, Long.BYTES).address();
    for (int index = 0; index < members.length; index++) {
      putLong(address + (long) index * Long.BYTES, members[index]);
    }
    return address;
  }

  /** The address of a new array of {@code duckdb_v2_str}, each a pointer and a length. */
  static long text(Arena arena, String... texts) {
    long[] members = new long[2 * texts.length];
    for (int index = 0; index < texts.length; index++) {
      MemorySegment terminated = arena.allocateFrom(texts[index]);
      members[2 * index] = terminated.address();
      members[2 * index + 1] = terminated.byteSize() - 1;
    }
    return struct(arena, members);
  }

  static String readText(long text) {
    return new String(getBytes(getLong(text), (int) getLong(text + Long.BYTES)), UTF_8);
  }
}
