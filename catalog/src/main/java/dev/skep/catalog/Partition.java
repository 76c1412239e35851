package dev.skep.catalog;

import com.google.common.collect.ImmutableMap;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One partition of a table. It keeps the columns and storage that its files were written with,
 * which differ from the table's after an {@code ALTER} without {@code CASCADE}.
 *
 * @param values the unescaped text of each partition column; NULL and the empty string are stored
 *     under the default partition's name
 */
public record Partition(
    List<String> values,
    List<TableColumn> columns,
    Storage storage,
    Map<String, String> properties,
    Instant createdAt) {

  public static final String IS_ARCHIVED = "is_archived";

  /** The property that tells by how many leading columns an archived partition was archived. */
  public static final String ARCHIVING_LEVEL = "archiving_level";

  /** The property that tells where an archived partition's files were. */
  public static final String ORIGINAL_LOCATION = "original_location";

  public Partition {
    values = List.copyOf(values);
    columns = List.copyOf(columns);
    properties = ImmutableMap.copyOf(properties);
  }

  /**
   * A new partition with its table's columns and storage, in its usual folder below the table's.
   */
  public static Partition of(Table table, List<String> values, Instant createdAt) {
    String parent = table.storage().location();
    String location =
        table.isView()
            ? ""
            : parent + (parent.endsWith("/") ? "" : "/") + table.partitionName(values);
    return new Partition(
        values, table.columns(), table.storage().withLocation(location), Map.of(), createdAt);
  }

  /** Whether {@code ARCHIVE} has packed its files into a Hadoop archive. */
  public boolean isArchived() {
    return Boolean.parseBoolean(properties.get(IS_ARCHIVED));
  }

  public Partition withValues(List<String> values) {
    return new Partition(values, columns, storage, properties, createdAt);
  }

  public Partition withColumns(List<TableColumn> columns) {
    return new Partition(values, columns, storage, properties, createdAt);
  }

  public Partition withStorage(Storage storage) {
    return new Partition(values, columns, storage, properties, createdAt);
  }

  public Partition withLocation(String location) {
    return withStorage(storage.withLocation(location));
  }

  /** Replaces all the properties. */
  public Partition withProperties(Map<String, String> properties) {
    return new Partition(values, columns, storage, properties, createdAt);
  }

  /** Sets one property and keeps the others. */
  public Partition withProperty(String key, String value) {
    Map<String, String> changed = new LinkedHashMap<>(properties);
    changed.put(key, value);
    return withProperties(changed);
  }
}
