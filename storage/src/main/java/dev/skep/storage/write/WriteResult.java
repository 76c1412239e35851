package dev.skep.storage.write;

import dev.skep.storage.fs.Location;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What was written. No rows give no file and no partition, as in Hive.
 *
 * @param partitions sorted by folder; at most one, without values, if no partition is dynamic
 */
public record WriteResult(List<WriteResult.WrittenPartition> partitions) {
  /**
   * The new files of one partition.
   *
   * @param values the text of each dynamic partition column, unescaped
   * @param files in the folder, or below it for a skewed table
   */
  public record WrittenPartition(
      List<String> values, Location folder, List<Location> files, long rows) {
    public WrittenPartition {
      values = List.copyOf(values);
      files = files.stream().sorted().toList();
    }

    private WrittenPartition plus(WrittenPartition other) {
      return new WrittenPartition(
          values,
          folder,
          Stream.concat(files.stream(), other.files.stream()).toList(),
          rows + other.rows);
    }
  }

  public WriteResult {
    Map<Location, WrittenPartition> byFolder = new TreeMap<>();
    partitions.forEach(
        partition -> byFolder.merge(partition.folder(), partition, WrittenPartition::plus));
    partitions = List.copyOf(byFolder.values());
  }

  static WriteResult merge(List<WriteResult> results) {
    return new WriteResult(
        results.stream().flatMap(result -> result.partitions().stream()).toList());
  }

  public long rows() {
    return partitions.stream().mapToLong(WrittenPartition::rows).sum();
  }
}
