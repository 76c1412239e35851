package dev.skep.format.records.codec;

import dev.skep.core.error.ErrorCode;
import dev.skep.format.records.bytes.ByteSink;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.lzo.LzoHadoopStreams;
import io.airlift.compress.lzo.LzopHadoopStreams;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import io.airlift.compress.zstd.ZstdHadoopStreams;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/** A compression codec of Hadoop. Closing one of its streams closes the stream beneath. */
public enum Codec {
  DEFLATE(".deflate", "org.apache.hadoop.io.compress.DefaultCodec", "DeflateCodec") {
    @Override
    InputStream decoder(InputStream input) {
      return new JoinedInflaterStream(input);
    }

    @Override
    public OutputStream compress(OutputStream output) {
      return new DeflaterOutputStream(output);
    }
  },
  GZIP(".gz", "org.apache.hadoop.io.compress.GzipCodec") {
    @Override
    InputStream decoder(InputStream input) throws IOException {
      // The JDK's stream takes a later member that is cut short within its header for the end.
      return GzipCompressorInputStream.builder()
          .setInputStream(input)
          .setDecompressConcatenated(true)
          .get();
    }

    @Override
    public OutputStream compress(OutputStream output) throws IOException {
      return new GZIPOutputStream(output, 1 << 13);
    }
  },
  BZIP2(".bz2", "org.apache.hadoop.io.compress.BZip2Codec") {
    @Override
    InputStream decoder(InputStream input) throws IOException {
      return new BZip2CompressorInputStream(input, true);
    }

    @Override
    public OutputStream compress(OutputStream output) throws IOException {
      return new BZip2CompressorOutputStream(output);
    }
  },
  SNAPPY(".snappy", "org.apache.hadoop.io.compress.SnappyCodec") {
    @Override
    InputStream decoder(InputStream input) {
      return new SnappyHadoopStreams().createInputStream(input);
    }

    @Override
    public OutputStream compress(OutputStream output) {
      return new SnappyHadoopStreams(BLOCK_SIZE).createOutputStream(output);
    }
  },
  LZ4(".lz4", "org.apache.hadoop.io.compress.Lz4Codec") {
    @Override
    InputStream decoder(InputStream input) {
      return new Lz4HadoopStreams().createInputStream(input);
    }

    @Override
    public OutputStream compress(OutputStream output) {
      return new Lz4HadoopStreams(BLOCK_SIZE).createOutputStream(output);
    }
  },
  ZSTANDARD(".zst", "org.apache.hadoop.io.compress.ZStandardCodec", "ZstdCodec") {
    @Override
    InputStream decoder(InputStream input) throws IOException {
      return new ZstdHadoopStreams().createInputStream(input);
    }

    @Override
    public OutputStream compress(OutputStream output) throws IOException {
      return new ZstdHadoopStreams().createOutputStream(output);
    }
  },
  LZO(".lzo_deflate", "com.hadoop.compression.lzo.LzoCodec") {
    @Override
    InputStream decoder(InputStream input) {
      return new LzoHadoopStreams().createInputStream(input);
    }

    @Override
    public OutputStream compress(OutputStream output) {
      return new LzoHadoopStreams(BLOCK_SIZE).createOutputStream(output);
    }
  },
  LZOP(".lzo", "com.hadoop.compression.lzo.LzopCodec") {
    @Override
    InputStream decoder(InputStream input) throws IOException {
      return new LzopHadoopStreams().createInputStream(LzopHeader.withDefaultMethod(input));
    }

    @Override
    public OutputStream compress(OutputStream output) throws IOException {
      return new LzopHadoopStreams(BLOCK_SIZE).createOutputStream(output);
    }
  };

  /** Well within the 256 KB that Hadoop's decoders have room for by default. */
  private static final int BLOCK_SIZE = 1 << 16;

  private static final ErrorCode UNKNOWN_CODEC =
      ErrorCode.execution(
          "UNKNOWN_CODEC", "Compression codec %s was not found. Skep has these: %s");

  private final String suffix;
  private final String className;
  private final List<String> aliases;

  Codec(String suffix, String className, String... aliases) {
    this.suffix = suffix;
    this.className = className;
    this.aliases = List.of(aliases);
  }

  /** The codec with this class name, in whichever package, or with a short name such as gzip. */
  public static Codec named(String name) {
    String simpleName = simpleName(name.strip());
    for (Codec codec : values()) {
      if (simpleName.equals(simpleName(codec.className))
          || codec.aliases.contains(simpleName)
          || simpleName.equalsIgnoreCase(codec.name())) {
        return codec;
      }
    }
    throw UNKNOWN_CODEC.of(name, Arrays.stream(values()).map(Codec::className).toList());
  }

  /** The codec of a text file, which Hadoop tells by the end of its name alone. */
  public static Optional<Codec> ofFile(String fileName) {
    for (Codec codec : values()) {
      if (fileName.endsWith(codec.suffix)) {
        return Optional.of(codec);
      }
    }
    return Optional.empty();
  }

  public String suffix() {
    return suffix;
  }

  /** The name by which the header of a SequenceFile or RCFile calls the codec. */
  public String className() {
    return className;
  }

  /** A stream whose every failure, a cut or corrupt input included, is an IOException. */
  public InputStream decompress(InputStream input) {
    return new DecompressingStream(this, new BufferedInputStream(input, BLOCK_SIZE));
  }

  /** Appends what one whole compressed stream holds. */
  public void decompress(byte[] source, int offset, int length, ByteSink target)
      throws IOException {
    try (InputStream input =
        new DecompressingStream(this, new ByteArrayInputStream(source, offset, length))) {
      input.transferTo(target);
    }
  }

  public abstract OutputStream compress(OutputStream output) throws IOException;

  /** Appends the source as one whole compressed stream. */
  public void compress(ByteSink source, ByteSink target) throws IOException {
    try (OutputStream output = compress(target)) {
      output.write(source.array(), 0, source.size());
    }
  }

  abstract InputStream decoder(InputStream input) throws IOException;

  private static String simpleName(String className) {
    return className.substring(className.lastIndexOf('.') + 1);
  }
}
