package dev.skep.metastore.mapping;

import com.google.common.base.Splitter;
import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Partition;

/** Partitions as the metastore's structs, and their names. */
public record PartitionStructs(Locations locations) {
  public dev.skep.catalog.Partition record(Partition struct) {
    return records(List.of(struct)).getFirst();
  }

  /** Thousands of partitions share a few lists of columns, so each list is read and held once. */
  public List<dev.skep.catalog.Partition> records(List<Partition> structs) {
    Descriptors descriptors = new Descriptors(locations);
    Map<List<FieldSchema>, List<TableColumn>> columns = new HashMap<>();
    return structs.stream()
        .map(
            struct ->
                new dev.skep.catalog.Partition(
                    Structs.orEmpty(struct.getValues()),
                    columns.computeIfAbsent(
                        struct.isSetSd() ? Structs.orEmpty(struct.getSd().getCols()) : List.of(),
                        fields -> List.copyOf(Columns.columns(fields))),
                    descriptors.storage(struct.getSd()),
                    Structs.properties(struct.getParameters()),
                    Instant.ofEpochSecond(struct.getCreateTime())))
        .toList();
  }

  /** What the record has no place for is taken from the earlier struct, which may be blank. */
  public Partition struct(
      TableName table, dev.skep.catalog.Partition partition, Partition earlier) {
    Partition struct = earlier.deepCopy();
    struct.setDbName(table.database());
    struct.setTableName(table.name());
    struct.setValues(partition.values());
    struct.setCreateTime(Structs.seconds(partition.createdAt()));
    struct.setSd(
        new Descriptors(locations)
            .descriptor(partition.storage(), partition.columns(), earlier.getSd()));
    struct.setParameters(new HashMap<>(partition.properties()));
    return struct;
  }

  /** The columns and values in a name such as {@code ds=2024-01-02/hr=11}, in their order. */
  public static Map<String, String> parseName(String name) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String part : Splitter.on('/').omitEmptyStrings().split(name)) {
      int equals = part.indexOf('=');
      values.put(
          PartitionNames.unescape(part.substring(0, Math.max(equals, 0))).toLowerCase(Locale.ROOT),
          PartitionNames.unescape(part.substring(equals + 1)));
    }
    return values;
  }

  public static List<String> valuesOf(String name) {
    return List.copyOf(parseName(name).values());
  }
}
