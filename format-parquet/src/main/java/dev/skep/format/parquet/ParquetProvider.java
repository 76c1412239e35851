package dev.skep.format.parquet;

import dev.skep.catalog.StorageFormat;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.FormatProvider;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.Map;
import java.util.Set;

/** Offers Parquet to {@link FileFormats}, also under the names that it had before Hive 0.13. */
public final class ParquetProvider implements FormatProvider {
  private static final Set<String> INPUT_FORMATS =
      Set.of(
          StorageFormat.PARQUET.inputFormat(),
          "parquet.hive.DeprecatedParquetInputFormat",
          "parquet.hive.MapredParquetInputFormat");
  private static final Set<String> SERDES =
      Set.of(StorageFormat.PARQUET.serde(), "parquet.hive.serde.ParquetHiveSerDe");

  @Override
  public Map<String, StorageFormat> names() {
    return Map.of("PARQUET", StorageFormat.PARQUET, "PARQUETFILE", StorageFormat.PARQUET);
  }

  @Override
  public boolean handles(StorageFormat format) {
    return INPUT_FORMATS.contains(format.inputFormat()) && SERDES.contains(format.serde());
  }

  @Override
  public boolean isSelfContained(StorageFormat format) {
    return true;
  }

  @Override
  public FileFormat bind(Layout layout, StorageContext context) {
    return ParquetFormat.of(layout, context);
  }
}
