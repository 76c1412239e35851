package dev.skep.planner.analyzer;

import dev.skep.catalog.Table;
import dev.skep.syntax.tree.Destination;
import dev.skep.syntax.tree.PartitionSpec;
import java.util.List;

/** One branch of an INSERT, with rows that fit where they go. */
public sealed interface InsertTarget {
  AnalyzedQuery query();

  /**
   * A table. The query has its stored columns, and then its dynamic partition columns.
   *
   * @param staticPartition the entries that give the leading partition columns their values, in
   *     order
   */
  record IntoTable(
      Destination.Table destination,
      Table table,
      List<PartitionSpec.Entry> staticPartition,
      AnalyzedQuery query)
      implements InsertTarget {
    public int dynamicPartitionCount() {
      return table.partitionColumns().size() - staticPartition.size();
    }
  }

  /** A folder. */
  record IntoDirectory(Destination.Directory destination, AnalyzedQuery query)
      implements InsertTarget {}
}
