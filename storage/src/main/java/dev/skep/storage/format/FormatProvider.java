package dev.skep.storage.format;

import dev.skep.catalog.StorageFormat;
import java.util.Map;
import java.util.ServiceLoader;

/**
 * A family of file formats, found through {@link ServiceLoader}. Every provider is loaded for every
 * query, so it must touch its format's classes only once the names have matched.
 */
public interface FormatProvider {
  /** The class names that each of its words after {@code STORED AS}, in upper case, stands for. */
  Map<String, StorageFormat> names();

  /** Whether this family reads and writes files with these class names. */
  boolean handles(StorageFormat format);

  /**
   * Whether a table of a format that it {@link #handles} reads only its own files, and with Skep's
   * own code. A server's users who are no admins may define no other.
   */
  default boolean isSelfContained(StorageFormat format) {
    return false;
  }

  /**
   * Prepares for a layout that it {@link #handles}. Fails if the properties or types do not suit.
   */
  FileFormat bind(Layout layout, StorageContext context);
}
