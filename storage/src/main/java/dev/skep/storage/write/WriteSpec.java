package dev.skep.storage.write;

import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.setting.Setting;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes the files that one target of a statement gets. An engine {@link #open}s a writer for
 * each task, feeds it batches, and hands all their results to {@link #finish}.
 *
 * <p>A batch holds the layout's columns, in exactly their types; then a column for each dynamic
 * partition, in that column's type; then any columns that only the distribution needs. Rows may
 * come in any order, and each file keeps the order in which its rows came. So for {@code SORTED BY}
 * the planner sorts by those columns alone, and it never sorts by partition or bucket.
 *
 * @param folder the staging folder. Files go straight into it, or below it into the folders of the
 *     dynamic partitions.
 * @param dynamicPartitions the names of the trailing partition columns that the rows decide
 * @param distribution null unless a hash of each row chooses its file
 * @param skew used only where it is stored as directories
 */
public record WriteSpec(
    Location folder,
    Layout layout,
    List<String> dynamicPartitions,
    @Nullable Distribution distribution,
    Skew skew) {
  public static final Setting<Boolean> OUTPUT_CHECK =
      Setting.ofBoolean("skep.output.check", true)
          .doc("Whether a write fails where a value would not read back the same from its file.");
  public static final Setting<Boolean> COMPRESS_OUTPUT =
      Setting.ofBoolean("hive.exec.compress.output", false)
          .doc("Whether text files, SequenceFiles, RCFiles and Avro files are written compressed.");
  public static final Setting<Integer> MAX_DYNAMIC_PARTITIONS =
      Setting.ofInt("hive.exec.max.dynamic.partitions", 1000)
          .doc(
              "Most partitions one INSERT may write. Past it, the statement fails and the table is unchanged.");

  public static final Setting<Long> MAX_CREATED_FILES =
      Setting.ofLong("hive.exec.max.created.files", 100_000)
          .doc("Most files one INSERT may create.");

  public static final Setting<String> DEFAULT_PARTITION_NAME =
      Setting.ofString("hive.exec.default.partition.name", PartitionNames.DEFAULT_PARTITION)
          .doc("The dynamic partition of rows whose value is NULL or the empty string.");

  public static final Setting<String> FILE_EXTENSION =
      Setting.ofString("hive.output.file.extension", "")
          .requiring(text -> text.indexOf('/') < 0, "no slash")
          .doc("What ends the name of each new file, such as .csv.");

  public WriteSpec {
    dynamicPartitions = List.copyOf(dynamicPartitions);
  }

  /** Writes the table's format and buckets, deciding its last few partition columns by the rows. */
  public static WriteSpec of(Location folder, Table table, int dynamicPartitions) {
    List<String> names = table.partitionColumns().stream().map(TableColumn::name).toList();
    return new WriteSpec(
        folder,
        Layout.of(table),
        names.subList(names.size() - dynamicPartitions, names.size()),
        Distribution.of(table).orElse(null),
        table.storage().skew());
  }

  /** Writes plain files into one folder, as for {@code INSERT … DIRECTORY}. */
  public static WriteSpec of(Location folder, Layout layout) {
    return new WriteSpec(folder, layout, List.of(), null, Skew.NONE);
  }

  public WriteSpec withDistribution(Distribution newDistribution) {
    return new WriteSpec(folder, layout, dynamicPartitions, newDistribution, skew);
  }

  /**
   * Whether all rows should go through one writer, so that each bucket is one file. Rows whose
   * order matters need that too, which only the planner knows.
   */
  public boolean needsOneTask() {
    return distribution != null;
  }

  /** Starts the writer of a task. Tasks have distinct numbers, and their files sort by them. */
  public TaskWriter open(int task, StorageContext context) {
    return new TaskWriter(this, task, context);
  }

  /** Checks the limits over all tasks, and numbers each folder's files from {@code 000000_0}. */
  public WriteResult finish(List<WriteResult> tasks, StorageContext context) {
    WriteResult all = WriteResult.merge(tasks);
    checkLimits(all, context);
    return distribution == null ? FileNames.closeGaps(all, context.files()) : all;
  }

  WriteSpec in(Location otherFolder) {
    return new WriteSpec(otherFolder, layout, dynamicPartitions, distribution, skew);
  }

  void checkLimits(WriteResult all, StorageContext context) {
    WriteLimits limits = new WriteLimits(context.settings());
    limits.checkPartitions(all.partitions().size(), this);
    limits.checkFiles(
        all.partitions().stream().mapToLong(partition -> partition.files().size()).sum());
  }
}
