package dev.skep.format.parquet;

import dev.skep.core.error.ErrorCode;
import io.airlift.compress.Compressor;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.lzo.LzoHadoopStreams;
import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdCompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** Compresses pages in pure Java, where the library's own codecs need Hadoop and native code. */
final class PageCodecs implements CompressionCodecFactory {
  @Override
  public BytesInputCompressor getCompressor(CompressionCodecName name) {
    return new Codec(name);
  }

  @Override
  public BytesInputDecompressor getDecompressor(CompressionCodecName name) {
    return new Codec(name);
  }

  @Override
  public void release() {}

  private record Codec(CompressionCodecName name)
      implements BytesInputCompressor, BytesInputDecompressor {
    Codec {
      if (name == CompressionCodecName.BROTLI) {
        throw ErrorCode.NOT_SUPPORTED.of("Parquet compressed with Brotli");
      }
    }

    @Override
    public CompressionCodecName getCodecName() {
      return name;
    }

    @Override
    public BytesInput compress(BytesInput page) throws IOException {
      return switch (name) {
        case SNAPPY -> compress(new SnappyCompressor(), page);
        case ZSTD -> compress(new ZstdCompressor(), page);
        case LZ4_RAW -> compress(new Lz4Compressor(), page);
        case GZIP, LZO, LZ4 -> {
          ByteArrayOutputStream compressed = new ByteArrayOutputStream();
          try (OutputStream stream = compressing(compressed)) {
            page.writeAllTo(stream);
          }
          yield BytesInput.from(compressed.toByteArray());
        }
        default -> page;
      };
    }

    private static BytesInput compress(Compressor compressor, BytesInput page) throws IOException {
      ByteBuffer input = page.toInputStream().slice((int) page.size());
      ByteBuffer output = ByteBuffer.allocate(compressor.maxCompressedLength(input.remaining()));
      compressor.compress(input, output);
      return BytesInput.from(output.flip());
    }

    private OutputStream compressing(OutputStream target) throws IOException {
      return switch (name) {
        case LZO -> new LzoHadoopStreams().createOutputStream(target);
        case LZ4 -> new Lz4HadoopStreams().createOutputStream(target);
        default -> new GZIPOutputStream(target);
      };
    }

    @Override
    public BytesInput decompress(BytesInput page, int size) throws IOException {
      if (name == CompressionCodecName.UNCOMPRESSED || size == 0) {
        return size == 0 ? BytesInput.empty() : page;
      }
      ByteBuffer output = ByteBuffer.allocate(size);
      decompress(page.toInputStream().slice((int) page.size()), (int) page.size(), output, size);
      return BytesInput.from(output.flip());
    }

    @Override
    public void decompress(ByteBuffer input, int compressedSize, ByteBuffer output, int size)
        throws IOException {
      ByteBuffer page = input.slice(input.position(), compressedSize);
      int end = output.position() + size;
      switch (name) {
        case SNAPPY -> new SnappyDecompressor().decompress(page, output);
        case ZSTD -> new ZstdDecompressor().decompress(page, output);
        case LZ4_RAW -> new Lz4Decompressor().decompress(page, output);
        case GZIP, LZO, LZ4 -> {
          byte[] compressed = new byte[compressedSize];
          page.get(compressed);
          try (InputStream stream = decompressing(new ByteArrayInputStream(compressed))) {
            output.put(stream.readNBytes(size));
          }
        }
        default -> output.put(page);
      }
      if (output.position() != end) {
        throw new IOException("a page is damaged: it does not have the size that its header gives");
      }
    }

    private InputStream decompressing(InputStream source) throws IOException {
      return switch (name) {
        case LZO -> new LzoHadoopStreams().createInputStream(source);
        case LZ4 -> new Lz4HadoopStreams().createInputStream(source);
        default -> new GZIPInputStream(source, 1 << 16);
      };
    }

    @Override
    public void release() {}
  }
}
