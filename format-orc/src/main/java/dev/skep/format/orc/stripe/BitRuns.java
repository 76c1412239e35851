package dev.skep.format.orc.stripe;

import java.io.IOException;

/** ORC's booleans: eight to a byte, high bit first, with the bytes in runs. */
final class BitRuns {
  private static final int SHORTEST_REPEAT = 3;

  private final StreamInput input;
  private int bytesLeft;
  private boolean repeats;
  private int current;
  private int nextBit;

  BitRuns(StreamInput input) {
    this.input = input;
  }

  boolean next() throws IOException {
    if (nextBit == 0) {
      nextByte();
      nextBit = 0x80;
    }
    boolean isSet = (current & nextBit) != 0;
    nextBit >>>= 1;
    return isSet;
  }

  private void nextByte() throws IOException {
    if (bytesLeft == 0) {
      byte header = (byte) input.readByte();
      repeats = header >= 0;
      bytesLeft = repeats ? header + SHORTEST_REPEAT : -header;
      current = input.readByte();
    } else if (!repeats) {
      current = input.readByte();
    }
    bytesLeft--;
  }
}
