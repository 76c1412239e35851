package dev.skep.format.parquet;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Decodes Parquet's mix of runs and bit-packed groups many values at a time, which the library
 * cannot.
 */
final class HybridDecoder {
  private final ByteBuffer input;
  private final int width;
  private int remaining;
  private boolean packed;
  private int repeated;
  private long bits;
  private int bitCount;

  HybridDecoder(ByteBuffer input, int width) {
    this.input = input;
    this.width = width;
  }

  void read(int[] target, int count) {
    int index = 0;
    while (index < count) {
      if (remaining == 0) {
        startRun();
      }
      int end = index + Math.min(remaining, count - index);
      if (packed) {
        unpack(target, index, end);
      } else {
        Arrays.fill(target, index, end, repeated);
      }
      remaining -= end - index;
      index = end;
    }
  }

  private void unpack(int[] target, int start, int end) {
    long mask = (1L << width) - 1;
    long held = bits;
    int count = bitCount;
    for (int index = start; index < end; index++) {
      for (; count < width; count += Byte.SIZE) {
        held |= (input.get() & 0xffL) << count;
      }
      target[index] = (int) (held & mask);
      held >>>= width;
      count -= width;
    }
    bits = held;
    bitCount = count;
  }

  private void startRun() {
    int header = 0;
    byte part;
    int shift = 0;
    do {
      part = input.get();
      header |= (part & 0x7f) << shift;
      shift += 7;
    } while (part < 0);
    packed = (header & 1) == 1;
    remaining = packed ? Math.multiplyExact(header >>> 1, Byte.SIZE) : header >>> 1;
    repeated = 0;
    for (int bit = 0; !packed && bit < width; bit += Byte.SIZE) {
      repeated |= (input.get() & 0xff) << bit;
    }
  }
}
