package dev.skep.format.parquet;

import static com.google.common.base.Preconditions.checkArgument;

import dev.skep.core.error.ErrorCode;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.Optional;
import java.util.function.Function;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** The library's options that a table's properties, or else the settings, give to a new file. */
record WriterOptions(Layout layout, StorageContext context) {
  private static final ErrorCode INVALID_PARQUET_OPTION =
      ErrorCode.execution("INVALID_PARQUET_OPTION", "%s cannot be '%s'");

  CompressionCodecName codec() {
    return option("parquet.compression", CompressionCodecName::fromConf)
        .orElse(CompressionCodecName.UNCOMPRESSED);
  }

  long rowGroupBytes() {
    return option("parquet.block.size", Long::valueOf)
        .orElse((long) ParquetWriter.DEFAULT_BLOCK_SIZE);
  }

  ParquetProperties properties() {
    ParquetProperties.Builder builder =
        ParquetProperties.builder().withSizeStatisticsEnabled(false);
    option("parquet.page.size", WriterOptions::size).ifPresent(builder::withPageSize);
    option("parquet.dictionary.page.size", WriterOptions::size)
        .ifPresent(builder::withDictionaryPageSize);
    option("parquet.enable.dictionary", Boolean::valueOf)
        .ifPresent(builder::withDictionaryEncoding);
    option("parquet.writer.version", ParquetProperties.WriterVersion::fromString)
        .ifPresent(builder::withWriterVersion);
    return builder.build();
  }

  private static int size(String text) {
    int size = Integer.parseInt(text);
    checkArgument(size > 0);
    return size;
  }

  private <T> Optional<T> option(String key, Function<String, T> parser) {
    Optional<String> text = ParquetSettings.option(key, layout, context);
    try {
      return text.map(String::strip).map(parser);
    } catch (IllegalArgumentException e) {
      throw INVALID_PARQUET_OPTION.of(key, text.orElseThrow()).causedBy(e);
    }
  }
}
