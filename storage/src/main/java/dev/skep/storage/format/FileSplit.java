package dev.skep.storage.format;

import dev.skep.storage.fs.FileStatus;
import java.util.ArrayList;
import java.util.List;

/**
 * A range of a file's bytes. A row, or a block of rows, belongs to the range in which it starts.
 */
public record FileSplit(FileStatus file, long start, long length) {
  public static FileSplit whole(FileStatus file) {
    return new FileSplit(file, 0, file.size());
  }

  /** Cuts a file into equal ranges of at most the target size. */
  public static List<FileSplit> evenly(FileStatus file, long targetBytes) {
    long size = Math.ceilDiv(file.size(), Math.max(1, Math.ceilDiv(file.size(), targetBytes)));
    List<FileSplit> splits = new ArrayList<>();
    for (long start = 0; start < file.size(); start += size) {
      splits.add(new FileSplit(file, start, Math.min(size, file.size() - start)));
    }
    return splits;
  }

  /**
   * Cuts a file only where its blocks start, given in order, into ranges of about the target size.
   */
  public static List<FileSplit> atBlocks(
      FileStatus file, List<Long> blockStarts, long targetBytes) {
    List<FileSplit> splits = new ArrayList<>();
    long start = 0;
    for (long block : blockStarts) {
      if (block - start >= targetBytes) {
        splits.add(new FileSplit(file, start, block - start));
        start = block;
      }
    }
    splits.add(new FileSplit(file, start, file.size() - start));
    return splits;
  }

  public long end() {
    return start + length;
  }

  public boolean contains(long offset) {
    return offset >= start && offset < end();
  }

  /** The first bytes of this range, for a sample. A format that cannot stop early reads it all. */
  public FileSplit prefix(long bytes) {
    return new FileSplit(file, start, Math.min(bytes, length));
  }
}
