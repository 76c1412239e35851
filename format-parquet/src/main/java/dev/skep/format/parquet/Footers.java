package dev.skep.format.parquet;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;

/**
 * Keeps parsed footers, since each scan of a file needs its footer several times. They are found by
 * their bytes and not by a file's name or time, so none can be out of date.
 */
final class Footers {
  /** Parsed, a footer takes about ten times its bytes. */
  private static final int MOST_BYTES = 4 << 20;

  private static final int TRAILER_BYTES = Integer.BYTES + ParquetFileWriter.MAGIC.length;
  private static final Cache<ByteBuffer, ParquetMetadata> PARSED =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(MOST_BYTES)
          .weigher((ByteBuffer bytes, ParquetMetadata _) -> bytes.capacity())
          .build();

  private Footers() {}

  static ParquetMetadata read(InputFile file, SeekableInputStream input, ParquetReadOptions options)
      throws IOException {
    input.seek(file.getLength() - TRAILER_BYTES);
    long length = Integer.toUnsignedLong(BytesUtils.readIntLittleEndian(input)) + TRAILER_BYTES;
    if (length > Math.min(MOST_BYTES, file.getLength())) {
      return ParquetFileReader.readFooter(file, options, input);
    }
    ByteBuffer bytes = ByteBuffer.allocate((int) length);
    input.seek(file.getLength() - length);
    input.readFully(bytes.array());
    ParquetMetadata footer = PARSED.getIfPresent(bytes);
    if (footer == null) {
      footer = ParquetFileReader.readFooter(file, options, input);
      PARSED.put(bytes, footer);
    }
    return footer;
  }
}
