package dev.skep.catalog;

import com.google.common.collect.Maps;
import java.util.Map;
import java.util.Set;

/**
 * The figures that Hive, Spark, Trino and Impala keep in the properties of a table or partition. No
 * answer of Skep's comes from them, but some of Hive's do, so a change of the files removes them.
 */
public final class StoredStatistics {
  /** Tells Hive that it may answer {@code count(*)}, {@code min} and {@code max} from them. */
  public static final String ACCURATE = "COLUMN_STATS_ACCURATE";

  private static final Set<String> KEYS =
      Set.of(ACCURATE, "numRows", "rawDataSize", "numFiles", "numFilesErasureCoded", "totalSize");

  private StoredStatistics() {}

  public static Table removedFrom(Table table) {
    return table.withProperties(removedFrom(table.properties()));
  }

  public static Partition removedFrom(Partition partition) {
    return partition.withProperties(removedFrom(partition.properties()));
  }

  private static Map<String, String> removedFrom(Map<String, String> properties) {
    return Maps.filterKeys(
        properties, key -> !KEYS.contains(key) && !key.startsWith("spark.sql.statistics."));
  }
}
