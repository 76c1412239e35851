package dev.skep.format.records.codec;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;

/**
 * {@code lzop -1} and {@code lzop -9} name other methods in the header than the default level does.
 * All three write the same LZO1X, but aircompressor accepts only the default's name.
 */
final class LzopHeader {
  // Places in the header.
  private static final int CHECKED_FROM = 9;
  private static final int METHOD = 15;
  private static final int FLAGS = 17;
  private static final int NAME_LENGTH = 33;

  private static final int USES_CRC32 = 0x1000;
  private static final byte DEFAULT_METHOD = 1;
  private static final byte LAST_LZO1X_METHOD = 3;

  private LzopHeader() {}

  /** The same file, as if the default level had written it. Only the header is read ahead. */
  static InputStream withDefaultMethod(InputStream file) throws IOException {
    byte[] start = file.readNBytes(NAME_LENGTH + 1);
    if (start.length <= NAME_LENGTH) {
      throw new EOFException();
    }
    int nameLength = start[NAME_LENGTH] & 0xFF;
    byte[] bytes = Bytes.concat(start, file.readNBytes(nameLength + Integer.BYTES));
    ByteBuffer head = ByteBuffer.wrap(bytes);
    int end = start.length + nameLength;
    if (head.get(METHOD) > DEFAULT_METHOD
        && head.get(METHOD) <= LAST_LZO1X_METHOD
        && head.getInt(end) == checksum(head, end)) {
      head.put(METHOD, DEFAULT_METHOD).putInt(end, checksum(head, end));
    }
    return new SequenceInputStream(new ByteArrayInputStream(bytes), file);
  }

  private static int checksum(ByteBuffer head, int end) {
    Checksum checksum = (head.getInt(FLAGS) & USES_CRC32) != 0 ? new CRC32() : new Adler32();
    checksum.update(head.slice(CHECKED_FROM, end - CHECKED_FROM));
    return (int) checksum.getValue();
  }
}
