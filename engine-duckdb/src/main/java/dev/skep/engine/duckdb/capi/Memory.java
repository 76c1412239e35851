package dev.skep.engine.duckdb.capi;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * Native memory by address. Nothing here checks an address: callers keep within what DuckDB gave.
 */
public final class Memory {
  private static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

  private Memory() {}

  /** Fills the first elements of an array of numbers. */
  public static void read(long address, Object array, int count) {
    MemorySegment.copy(ALL, elementOf(array), address, array, 0, count);
  }

  /** Copies the first elements of an array of numbers. */
  public static void write(long address, Object array, int count) {
    MemorySegment.copy(array, 0, ALL, elementOf(array), address, count);
  }

  public static byte[] getBytes(long address, int length) {
    byte[] bytes = new byte[length];
    MemorySegment.copy(ALL, JAVA_BYTE, address, bytes, 0, length);
    return bytes;
  }

  static long getLong(long address) {
    return ALL.get(JAVA_LONG_UNALIGNED, address);
  }

  static void putLong(long address, long value) {
    ALL.set(JAVA_LONG_UNALIGNED, address, value);
  }

  /** The address of a new C struct or array whose members all take 8 bytes. */
  static long struct(Arena arena, long... members) {
    long address = arena.allocate((long) members.length * Long.BYTES, Long.BYTES).address();
    write(address, members, members.length);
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

  private static ValueLayout elementOf(Object array) {
    if (array instanceof long[]) {
      return JAVA_LONG_UNALIGNED;
    } else if (array instanceof int[]) {
      return JAVA_INT_UNALIGNED;
    } else if (array instanceof short[]) {
      return JAVA_SHORT_UNALIGNED;
    } else if (array instanceof double[]) {
      return JAVA_DOUBLE_UNALIGNED;
    }
    return array instanceof float[] ? JAVA_FLOAT_UNALIGNED : JAVA_BYTE;
  }
}
