package dev.skep.format.orc;

import dev.skep.catalog.StorageFormat;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.FormatProvider;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.Map;

/** Offers ORC to {@link FileFormats}. */
public final class OrcProvider implements FormatProvider {
  @Override
  public Map<String, StorageFormat> names() {
    return Map.of("ORC", StorageFormat.ORC, "ORCFILE", StorageFormat.ORC);
  }

  @Override
  public boolean handles(StorageFormat format) {
    return format.inputFormat().equals(StorageFormat.ORC.inputFormat())
        && format.serde().equals(StorageFormat.ORC.serde());
  }

  @Override
  public boolean isSelfContained(StorageFormat format) {
    return true;
  }

  @Override
  public FileFormat bind(Layout layout, StorageContext context) {
    return OrcFormat.of(layout, context);
  }
}
