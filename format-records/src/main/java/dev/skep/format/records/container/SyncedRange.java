package dev.skep.format.records.container;

import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.bytes.MalformedDataException;
import dev.skep.format.records.codec.Codec;
import java.io.IOException;
import java.util.Arrays;

/**
 * A split of a SequenceFile or RCFile. It has the records that follow each sync marker that starts
 * within it, and the first split also has those before any marker.
 */
final class SyncedRange {
  private final FileInput input;
  private final SyncedHeader header;
  private final byte[] marker;
  private final long end;
  private final ByteSink compressed = new ByteSink();

  /** Takes an input that is just past the header. */
  SyncedRange(FileInput input, SyncedHeader header, long start, long end) throws IOException {
    this.input = input;
    this.header = header;
    this.marker = header.marker();
    this.end = end;
    if (start > 0) {
      input.seek(Math.max(Math.min(start, input.size()), input.position()));
      input.seekTo(marker);
    }
  }

  /** Moves past any marker, and tells whether a record of this split follows. */
  boolean hasRecord() throws IOException {
    while (input.position() < input.size()) {
      if (input.peekInt() != -1) {
        return true;
      }
      if (input.position() >= end) {
        return false;
      }
      if (!Arrays.equals(input.readBytes(marker.length), marker)) {
        throw new MalformedDataException("it is corrupt before byte " + input.position());
      }
    }
    return false;
  }

  /** Reads bytes, and appends what they hold once the file's codec, if any, is undone. */
  void appendContents(ByteSink target, int storedLength) throws IOException {
    Codec codec = header.codec();
    if (codec == null) {
      input.appendTo(target, storedLength);
    } else {
      compressed.clear();
      input.appendTo(compressed, storedLength);
      codec.decompress(compressed.array(), 0, storedLength, target);
    }
  }
}
