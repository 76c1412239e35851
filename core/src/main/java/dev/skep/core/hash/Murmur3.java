package dev.skep.core.hash;

import com.google.common.primitives.Ints;
import dev.skep.core.value.Bytes;

/** Hive's variant of the 32-bit Murmur3, which no library's correct one can replace. */
final class Murmur3 {
  private static final int SEED = 104729;

  private Murmur3() {}

  /** The hash of the number's four bytes, big-endian. */
  static int hash(int value) {
    return finish(mix(SEED, Integer.reverseBytes(value)), Integer.BYTES);
  }

  /** The hash of the number's eight bytes, big-endian. */
  static int hash(long value) {
    long bytes = Long.reverseBytes(value);
    return finish(mix(mix(SEED, (int) bytes), (int) (bytes >>> 32)), Long.BYTES);
  }

  static int hash(Bytes bytes) {
    byte[] array = bytes.array();
    int end = bytes.end();
    int position = bytes.offset();
    int hash = SEED;
    for (; position + Integer.BYTES <= end; position += Integer.BYTES) {
      hash =
          mix(
              hash,
              Ints.fromBytes(
                  array[position + 3], array[position + 2], array[position + 1], array[position]));
    }
    int tail = 0;
    for (int shift = 0; position < end; position++, shift += Byte.SIZE) {
      // Bytes stay signed here. Masking them would send some non-ASCII keys to another bucket.
      tail ^= array[position] << shift;
    }
    return finish(hash ^ scramble(tail), bytes.length());
  }

  private static int scramble(int block) {
    return Integer.rotateLeft(block * 0xcc9e2d51, 15) * 0x1b873593;
  }

  private static int mix(int hash, int block) {
    return Integer.rotateLeft(hash ^ scramble(block), 13) * 5 + 0xe6546b64;
  }

  private static int finish(int mixed, int length) {
    int hash = mixed ^ length;
    hash = (hash ^ (hash >>> 16)) * 0x85ebca6b;
    hash = (hash ^ (hash >>> 13)) * 0xc2b2ae35;
    return hash ^ (hash >>> 16);
  }
}
