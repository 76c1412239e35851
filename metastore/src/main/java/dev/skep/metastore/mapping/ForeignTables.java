package dev.skep.metastore.mapping;

import static com.google.common.base.Strings.nullToEmpty;

import dev.skep.catalog.StorageFormat;
import dev.skep.storage.handler.StorageHandlers;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.hive.metastore.api.Table;

/** Knows the tables whose rows are not simply those of the files in their folders. */
final class ForeignTables {
  private static final Set<String> PLAIN_TYPES =
      Set.of("", TableStructs.MANAGED_TYPE, TableStructs.EXTERNAL_TYPE, TableStructs.VIEW_TYPE);

  private ForeignTables() {}

  /** What keeps Skep from using the table, in words that follow "Skep does not support". */
  static Optional<String> describe(Table table) {
    Map<String, String> parameters = Structs.orEmpty(table.getParameters());
    String type = nullToEmpty(table.getTableType());
    String handler = parameters.get(StorageHandlers.PROPERTY);
    String source = parameters.getOrDefault("spark.sql.sources.provider", "hive");
    if (TableStructs.isSet(table, "transactional")) {
      return Optional.of("transactional tables");
    } else if (parameters.getOrDefault("table_type", "").equalsIgnoreCase("iceberg")) {
      return Optional.of("Iceberg tables");
    } else if (handler != null && !StorageHandlers.isKnown(handler)) {
      return Optional.of("tables with the storage handler " + handler);
    } else if (!source.equalsIgnoreCase("hive") && hasPlaceholderFormat(table)) {
      return Optional.of("Spark's " + source + " tables");
    } else if (TableStructs.isSet(table, "presto_view")) {
      return Optional.of("Trino's views");
    } else if (!PLAIN_TYPES.contains(type)) {
      return Optional.of("tables of the type " + type);
    }
    return Columns.unknownType(table.isSetSd() ? table.getSd().getCols() : null)
        .or(() -> Columns.unknownType(table.getPartitionKeys()))
        .map(column -> "tables with " + column);
  }

  /** Spark calls a table that Hive could not read, such as Delta Lake's, a SequenceFile. */
  private static boolean hasPlaceholderFormat(Table table) {
    return !table.isSetSd()
        || !table.getSd().isSetInputFormat()
        || table.getSd().getInputFormat().equals(StorageFormat.SEQUENCEFILE.inputFormat());
  }
}
