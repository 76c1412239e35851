package dev.skep.storage.format;

import com.google.common.collect.ImmutableMap;
import dev.skep.catalog.Partition;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.core.type.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that decides how the files of one folder are read and written.
 *
 * @param table null for the target of {@code INSERT … DIRECTORY}, which is no table
 * @param columns the columns in the files, without partition columns
 * @param properties the SerDe's and the table's together, as a Hive SerDe sees them
 */
public record Layout(
    @Nullable TableName table,
    StorageFormat format,
    List<Field> columns,
    Map<String, String> properties) {
  /** When the columns last changed, in epoch milliseconds. The input check spares older files. */
  public static final String COLUMNS_CHANGED = "skep.columns.changed";

  public Layout {
    columns = List.copyOf(columns);
    properties = ImmutableMap.copyOf(properties);
  }

  /** The layout of the table's new files. A table property hides a SerDe's of the same name. */
  public static Layout of(Table table) {
    Map<String, String> properties = new LinkedHashMap<>(table.storage().serdeProperties());
    properties.putAll(table.properties());
    return new Layout(table.name(), table.storage().format(), fields(table.columns()), properties);
  }

  /** The layout of a partition's files. What it does not set itself comes from its table. */
  public static Layout of(Table table, Partition partition) {
    Map<String, String> properties = new LinkedHashMap<>(table.storage().serdeProperties());
    properties.putAll(partition.storage().serdeProperties());
    properties.putAll(table.properties());
    return new Layout(
        table.name(), partition.storage().format(), fields(partition.columns()), properties);
  }

  public static List<Field> fields(List<TableColumn> columns) {
    return columns.stream().map(column -> new Field(column.name(), column.type())).toList();
  }

  public boolean isExport() {
    return table == null;
  }

  public Optional<String> property(String key) {
    return Optional.ofNullable(properties.get(key));
  }

  public Layout withFormat(StorageFormat newFormat) {
    return new Layout(table, newFormat, columns, properties);
  }
}
