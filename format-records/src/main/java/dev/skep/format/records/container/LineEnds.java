package dev.skep.format.records.container;

import dev.skep.format.records.bytes.ByteSearch;

/**
 * Finds each LF and CR in a buffer, from left to right. It looks through a block at a time without
 * a branch, since no processor can predict where a line will end.
 */
final class LineEnds {
  private static final int BLOCK_SIZE = 1 << 12;

  private final int[] words = new int[BLOCK_SIZE / Long.BYTES];
  private final int[] found = new int[BLOCK_SIZE];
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
        int position = found[index++];
        if (position >= from) {
          return position;
        }
      }
      if (limit - searched < Long.BYTES) {
        return ByteSearch.indexOfLineEnd(bytes, Math.max(from, searched), limit);
      }
      searchBlock(
          bytes, searched, searched + Math.min(BLOCK_SIZE, (limit - searched) & -Long.BYTES));
    }
  }

  private void searchBlock(byte[] text, int from, int to) {
    int likelyWords = 0;
    for (int position = from; position < to; position += Long.BYTES) {
      long marks = ByteSearch.likelyLineEnds(ByteSearch.word(text, position));
      words[likelyWords] = position;
      likelyWords += (int) ((marks | -marks) >>> (Long.SIZE - 1));
    }
    int ends = 0;
    for (int word = 0; word < likelyWords; word++) {
      long marks = ByteSearch.likelyLineEnds(ByteSearch.word(text, words[word]));
      for (; marks != 0; marks &= marks - 1) {
        int position = words[word] + ByteSearch.firstByte(marks);
        if (text[position] == '\n' || text[position] == '\r') {
          found[ends++] = position;
        }
      }
    }
    searched = to;
    count = ends;
    index = 0;
  }
}
