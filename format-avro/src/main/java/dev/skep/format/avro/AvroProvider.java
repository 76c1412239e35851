package dev.skep.format.avro;

import dev.skep.catalog.StorageFormat;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.FormatProvider;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.Map;

/** Offers Avro to {@link FileFormats}. */
public final class AvroProvider implements FormatProvider {
  @Override
  public Map<String, StorageFormat> names() {
    return Map.of("AVRO", StorageFormat.AVRO, "AVROFILE", StorageFormat.AVRO);
  }

  @Override
  public boolean handles(StorageFormat format) {
    return format.inputFormat().equals(StorageFormat.AVRO.inputFormat())
        && format.serde().equals(StorageFormat.AVRO.serde());
  }

  @Override
  public boolean isSelfContained(StorageFormat format) {
    return true;
  }

  @Override
  public FileFormat bind(Layout layout, StorageContext context) {
    return AvroFormat.of(layout, context);
  }
}
