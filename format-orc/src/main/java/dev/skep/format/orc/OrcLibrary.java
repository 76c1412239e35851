package dev.skep.format.orc;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.type.StructType;
import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.orc.MemoryManager;
import org.apache.orc.OrcConf;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.orc.impl.MemoryManagerImpl;
import org.apache.orc.impl.SchemaEvolution;

/** Sets the library up as Hive does, with no Hadoop configuration file, file system or login. */
final class OrcLibrary {
  private static final ErrorCode INVALID_ORC_OPTION =
      ErrorCode.execution("INVALID_ORC_OPTION", "An orc.* property or setting is not valid: %s");

  private static final List<String> CODECS =
      List.of("NONE", "ZLIB", "SNAPPY", "LZO", "LZ4", "ZSTD");

  /** Makes stripes smaller when all open writers together would outgrow a share of the heap. */
  private static final MemoryManager MEMORY =
      new MemoryManagerImpl(Runtime.getRuntime().maxMemory() / 4);

  private static final AtomicLong WRITERS = new AtomicLong();

  static {
    // Otherwise the library unpacks and loads a native Zstandard, whatever a file's codec.
    System.getProperties().putIfAbsent("orc.compression.zstd.impl", "java");
  }

  private OrcLibrary() {}

  static Reader open(FileStatus file, Layout layout, StorageContext context) throws IOException {
    OrcFile.ReaderOptions options =
        OrcFile.readerOptions(configuration(layout, context))
            .filesystem(OneFileSystem.reading(context.files(), file))
            .maxLength(file.size())
            .useUTCTimestamp(true)
            .convertToProlepticGregorian(true);
    Reader reader;
    try {
      reader = OrcFile.createReader(new Path("/input"), options);
    } catch (IOException | RuntimeException e) {
      throw DataFileErrors.withoutFooter(
          file, "an ORC", OrcFile.MAGIC.getBytes(US_ASCII), context.files(), e);
    }
    if (SchemaEvolution.checkAcidSchema(reader.getSchema())) {
      reader.close();
      throw ErrorCode.NOT_SUPPORTED.of(
          "the files of a transactional table, such as " + file.location());
    }
    return reader;
  }

  static Writer create(OutputStream output, Layout layout, StorageContext context)
      throws IOException {
    Configuration configuration = configuration(layout, context);
    // The library's own default is Zstandard, which Hive 3 cannot read.
    configuration.setIfUnset(OrcConf.COMPRESS.getHiveConfName(), "ZLIB");
    // A dictionary of mostly distinct strings is slow to build and saves little. The library's hash
    // dictionary is quicker than its default one, but takes gigabytes that it does not account for.
    configuration.setIfUnset(OrcConf.DICTIONARY_KEY_SIZE_THRESHOLD.getHiveConfName(), "0.4");
    String codec = OrcConf.COMPRESS.getString(configuration);
    if (!CODECS.contains(codec.toUpperCase(Locale.ROOT))) {
      throw INVALID_ORC_OPTION.of("the codec '" + codec + "' is not one of " + CODECS);
    }
    TypeDescription schema = OrcTypes.describe(new StructType(layout.columns()));
    try {
      OrcFile.WriterOptions options =
          OrcFile.writerOptions(configuration)
              .setSchema(schema)
              .fileSystem(OneFileSystem.writing(output))
              .memory(MEMORY)
              .useUTCTimestamp(true);
      checkArgument(options.getBufferSize() > 0, "orc.compress.size must be positive");
      // The memory manager tells writers apart by their paths.
      return OrcFile.createWriter(new Path("/output-" + WRITERS.incrementAndGet()), options);
    } catch (IllegalArgumentException e) {
      throw INVALID_ORC_OPTION.of(String.valueOf(e.getMessage())).causedBy(e);
    }
  }

  /** The session's ORC settings, under the table's ORC properties. */
  private static Configuration configuration(Layout layout, StorageContext context) {
    Configuration configuration = new Configuration(false);
    configuration.setBoolean(
        OrcSettings.BY_POSITION.key(), context.settings().get(OrcSettings.BY_POSITION));
    for (Map<String, String> source : List.of(context.settings().values(), layout.properties())) {
      source.forEach(
          (key, value) -> {
            if (key.startsWith("orc.")
                || key.startsWith("hive.exec.orc.")
                || key.startsWith("hive.orc.")) {
              configuration.set(key, value);
            }
          });
    }
    return configuration;
  }
}
