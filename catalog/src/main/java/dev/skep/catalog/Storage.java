package dev.skep.catalog;

import com.google.common.collect.ImmutableMap;
import java.util.Map;

/**
 * Where and how the rows of a table or partition are stored: Hive's storage descriptor.
 *
 * @param location the qualified folder, such as {@code file:/data/t}; empty for a view
 */
public record Storage(
    String location,
    StorageFormat format,
    Map<String, String> serdeProperties,
    Bucketing bucketing,
    Skew skew) {

  /** Default text with no folder: what a view has, and what a new table starts from. */
  public static final Storage NONE =
      new Storage("", StorageFormat.TEXTFILE, Map.of(), Bucketing.NONE, Skew.NONE);

  public Storage {
    serdeProperties = ImmutableMap.copyOf(serdeProperties);
  }

  public Storage withLocation(String location) {
    return new Storage(location, format, serdeProperties, bucketing, skew);
  }

  public Storage withFormat(StorageFormat format) {
    return new Storage(location, format, serdeProperties, bucketing, skew);
  }

  public Storage withSerdeProperties(Map<String, String> serdeProperties) {
    return new Storage(location, format, serdeProperties, bucketing, skew);
  }

  public Storage withBucketing(Bucketing bucketing) {
    return new Storage(location, format, serdeProperties, bucketing, skew);
  }

  public Storage withSkew(Skew skew) {
    return new Storage(location, format, serdeProperties, bucketing, skew);
  }
}
