package dev.skep.format.records.codec;

import dev.skep.format.records.bytes.MalformedDataException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Decompresses to the end of the input, which may be several files joined. Words alike the many
 * ways, checked and unchecked, in which the codecs' libraries fail.
 */
final class DecompressingStream extends InputStream {
  private final Codec codec;
  private final InputStream compressed;
  private @Nullable InputStream decoder;

  /** The input must support marks. */
  DecompressingStream(Codec codec, InputStream compressed) {
    this.codec = codec;
    this.compressed = compressed;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return readNBytes(one, 0, 1) == 1 ? one[0] & 0xFF : -1;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    try {
      if (decoder == null) {
        decoder = codec.decoder(compressed);
      }
      int count = decoder.read(target, offset, length);
      while (count < 0 && hasMore()) {
        decoder = codec.decoder(compressed);
        count = decoder.read(target, offset, length);
      }
      return count;
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      // The block codecs allocate whatever length a damaged file gives them.
      String name = codec.name().toLowerCase(Locale.ROOT);
      String detail = e.getMessage() == null ? "" : " (" + e.getMessage() + ")";
      throw new MalformedDataException(
          "it is cut short, corrupt, or not compressed with " + name + detail, e);
    }
  }

  private boolean hasMore() throws IOException {
    compressed.mark(1);
    boolean more = compressed.read() >= 0;
    compressed.reset();
    return more;
  }

  @Override
  public void close() throws IOException {
    (decoder == null ? compressed : decoder).close();
  }
}
