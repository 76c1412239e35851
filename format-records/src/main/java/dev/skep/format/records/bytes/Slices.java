package dev.skep.format.records.bytes;

/**
 * Runs of bytes within one array: the records of a batch, or the cells of one of its columns. It is
 * filled again for each batch.
 */
public final class Slices {
  /** The start of a cell that its record does not have. */
  private static final int MISSING = -1;

  private final int[] starts;
  private final int[] ends;
  private byte[] bytes = new byte[0];
  private int count;

  public Slices(int capacity) {
    starts = new int[capacity];
    ends = new int[capacity];
  }

  /** Makes this the first {@code newCount} slices that were or will be set, within the array. */
  public void reset(byte[] array, int newCount) {
    bytes = array;
    count = newCount;
  }

  public void set(int index, int start, int end) {
    starts[index] = start;
    ends[index] = end;
  }

  public void setMissing(int index) {
    set(index, MISSING, MISSING);
  }

  public byte[] bytes() {
    return bytes;
  }

  public int count() {
    return count;
  }

  public int capacity() {
    return starts.length;
  }

  public int start(int index) {
    return starts[index];
  }

  public int end(int index) {
    return ends[index];
  }

  public int length(int index) {
    return ends[index] - starts[index];
  }

  public boolean isMissing(int index) {
    return starts[index] == MISSING;
  }
}
