package dev.skep.catalog;

import java.util.List;

/**
 * A table or a partition, with the folder that the catalog gives it. Several may have one folder,
 * or one's may lie inside another's.
 *
 * @param partition the partition's values, or none for the table itself
 */
public record Occupant(TableName table, List<String> partition, String location) {
  public Occupant {
    partition = List.copyOf(partition);
  }

  @Override
  public String toString() {
    return partition.isEmpty()
        ? "the table " + table
        : "the partition (" + String.join(", ", partition) + ") of " + table;
  }
}
