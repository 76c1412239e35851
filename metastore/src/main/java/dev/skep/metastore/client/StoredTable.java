package dev.skep.metastore.client;

import dev.skep.catalog.Constraint;
import dev.skep.catalog.TableName;
import dev.skep.metastore.mapping.TableStructs;
import java.util.List;
import org.apache.hadoop.hive.metastore.api.Table;

/** All that the metastore holds of a table, but for its partitions. */
record StoredTable(Table struct, List<Constraint> constraints) {
  TableName name() {
    return TableStructs.nameOf(struct);
  }
}
