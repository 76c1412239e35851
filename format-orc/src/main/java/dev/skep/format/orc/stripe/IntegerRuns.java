package dev.skep.format.orc.stripe;

import java.io.IOException;
import java.util.Arrays;

/** The second version of ORC's run-length encoding of integers. */
final class IntegerRuns {
  private static final int LONGEST_RUN = 512;
  private static final int MOST_PATCHES = 31;
  private static final int[] WIDTHS = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 26, 28,
    30, 32, 40, 48, 56, 64
  };

  private final StreamInput input;
  private final boolean signed;
  private final long[] run = new long[LONGEST_RUN];
  private final long[] patches = new long[MOST_PATCHES];
  private int length;
  private int used;

  IntegerRuns(StreamInput input, boolean signed) {
    this.input = input;
    this.signed = signed;
  }

  static long unZigzag(long value) {
    return (value >>> 1) ^ -(value & 1);
  }

  void read(long[] target, int count) throws IOException {
    int done = 0;
    while (done < count) {
      if (used == length) {
        nextRun();
      }
      int part = Math.min(count - done, length - used);
      System.arraycopy(run, used, target, done, part);
      used += part;
      done += part;
    }
  }

  private void nextRun() throws IOException {
    int header = input.readByte();
    int kind = header >>> 6;
    used = 0;
    if (kind == 0) {
      length = (header & 7) + 3;
      Arrays.fill(run, 0, length, withSign(input.readBigEndian((header >>> 3) + 1)));
      return;
    }
    length = (((header & 1) << Byte.SIZE) | input.readByte()) + 1;
    int widthCode = (header >>> 1) & 31;
    switch (kind) {
      case 1 -> direct(WIDTHS[widthCode]);
      case 2 -> patchedBase(WIDTHS[widthCode]);
      default -> delta(widthCode == 0 ? 0 : WIDTHS[widthCode]);
    }
  }

  private void direct(int width) throws IOException {
    input.unpack(run, 0, length, width);
    if (signed) {
      for (int index = 0; index < length; index++) {
        run[index] = unZigzag(run[index]);
      }
    }
  }

  /** Offsets from a base, and then the high bits of the few offsets that did not fit. */
  private void patchedBase(int width) throws IOException {
    int third = input.readByte();
    int fourth = input.readByte();
    int baseBytes = (third >>> 5) + 1;
    int patchWidth = WIDTHS[third & 31];
    int patchCount = fourth & 31;
    long stored = input.readBigEndian(baseBytes);
    long signBit = 1L << (baseBytes * Byte.SIZE - 1);
    long base = (stored & signBit) == 0 ? stored : -(stored & ~signBit);

    input.unpack(run, 0, length, width);
    input.unpack(patches, 0, patchCount, widthThatHolds(patchWidth + (fourth >>> 5) + 1));
    int patched = 0;
    for (int index = 0; index < patchCount; index++) {
      patched += (int) (patches[index] >>> patchWidth);
      if (patched >= length) {
        throw new IOException("a patch lies outside its run");
      }
      run[patched] |= (patches[index] & ((1L << patchWidth) - 1)) << width;
    }
    for (int index = 0; index < length; index++) {
      run[index] += base;
    }
  }

  /** With a width of 0, each step is the first. Otherwise the first gives the others their sign. */
  private void delta(int width) throws IOException {
    long value = withSign(input.readVarint());
    long step = unZigzag(input.readVarint());
    if (width == 0) {
      for (int index = 0; index < length; index++) {
        run[index] = value + index * step;
      }
      return;
    }
    run[0] = value;
    value += step;
    run[1] = value;
    input.unpack(run, 2, Math.max(0, length - 2), width);
    long sign = step < 0 ? -1 : 1;
    for (int index = 2; index < length; index++) {
      value += sign * run[index];
      run[index] = value;
    }
  }

  private long withSign(long value) {
    return signed ? unZigzag(value) : value;
  }

  private static int widthThatHolds(int bits) throws IOException {
    for (int width : WIDTHS) {
      if (width >= bits) {
        return width;
      }
    }
    throw new IOException("a patch is wider than 64 bits");
  }
}
