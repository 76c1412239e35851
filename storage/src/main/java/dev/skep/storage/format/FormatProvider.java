package dev.skep.storage.format;

import dev.skep.catalog.StorageFormat;
import java.util.ServiceLoader;

/**
 * A family of file formats, found through {@link ServiceLoader}. Every provider is loaded for every
 * query, so it must touch its format's classes only once the names have matched.
 */
public interface FormatProvider {
  /** Whether this family reads and writes files with these class names. */
  boolean handles(StorageFormat format);

  /**
   * Prepares for a layout that it {@link #handles}. Fails if the properties or types do not suit.
   */
  FileFormat bind(Layout layout, StorageContext context);
}
