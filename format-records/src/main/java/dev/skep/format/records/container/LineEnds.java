package dev.skep.format.records.container;

import dev.skep.format.records.bytes.ByteSearch;

/**
 * Finds each LF and CR in a buffer, from left to right. It looks through a block at a time without
 * a branch, since no processor can predict where a line will end.
 */
final class LineEnds {
  private static final int BLOCK_SIZE = 1 << 12;

  /** The bytes that one word of {@link #bitmap} stands for. */
  private static final int STRETCH = Long.SIZE;

  private final long[] marks = new long[BLOCK_SIZE / Long.BYTES];
  private final byte[] bitmap = new byte[BLOCK_SIZE / Byte.SIZE];

  /** Where lines may end in the block. It has room for one place that is written in vain. */
  private final int[] likely = new int[BLOCK_SIZE + 1];

  private int count;
  private int index;
  private byte[] bytes = new byte[0];
  private int searched;
  private int limit;

  void start(byte[] buffer, int from, int to) {
    bytes = buffer;
    searched = from;
    limit = to;
    count = 0;
    index = 0;
  }

  /** The first at or after a position, which is past the last answer; or else the limit. */
  int next(int from) {
    while (true) {
      while (index < count) {
        int position = likely[index++];
        if (position >= from && (bytes[position] == '\n' || bytes[position] == '\r')) {
          return position;
        }
      }
      if (limit - searched < STRETCH) {
        return ByteSearch.indexOfLineEnd(bytes, Math.max(from, searched), limit);
      }
      searchBlock(Math.min(BLOCK_SIZE, limit - searched) / STRETCH);
    }
  }

  private void searchBlock(int stretches) {
    int words = stretches * STRETCH / Long.BYTES;
    mark(bytes, searched, marks, words);
    for (int word = 0; word < words; word++) {
      bitmap[word] = (byte) marks[word];
    }
    int found = 0;
    for (int stretch = 0; stretch < stretches; stretch++) {
      int start = searched + stretch * STRETCH;
      long bits = ByteSearch.word(bitmap, stretch * Long.BYTES);
      likely[found] = start + Long.numberOfTrailingZeros(bits);
      found += (int) ((bits | -bits) >>> (Long.SIZE - 1));
      for (bits &= bits - 1; bits != 0; bits &= bits - 1) {
        likely[found++] = start + Long.numberOfTrailingZeros(bits);
      }
    }
    searched += stretches * STRETCH;
    count = found;
    index = 0;
  }

  /**
   * Gives each word eight bits, one for each byte. The compiler turns this loop into vector
   * instructions only while it reads and writes nothing but longs.
   */
  private static void mark(byte[] text, int from, long[] marks, int words) {
    for (int word = 0; word < words; word++) {
      long bits = ByteSearch.likelyLineEnds(ByteSearch.word(text, from + word * Long.BYTES));
      bits |= bits << 7;
      bits |= bits << 14;
      marks[word] = (bits | bits << 28) >>> 56;
    }
  }
}
