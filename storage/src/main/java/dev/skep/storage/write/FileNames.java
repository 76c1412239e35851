package dev.skep.storage.write;

import com.google.common.base.Strings;
import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Hive's names for new files: the number of a task or bucket, then that of the attempt. */
final class FileNames {
  private static final int DIGITS = 6;

  private FileNames() {}

  static String ofTask(int task) {
    return Strings.padStart(Integer.toString(task), DIGITS, '0') + "_0";
  }

  static String ofBucket(int bucket, int task) {
    return ofTask(bucket) + (task == 0 ? "" : "_copy_" + task);
  }

  /** The name that the file would have had from another task. */
  static Location renumbered(Location file, int task) {
    return file.sibling(ofTask(task) + file.name().substring(file.name().indexOf("_0") + 2));
  }

  /** Renames files, keeping their order, so that their names do not show which tasks had rows. */
  static WriteResult closeGaps(WriteResult result, FileSystem fileSystem) {
    List<WriteResult.WrittenPartition> renamed = new ArrayList<>();
    for (WriteResult.WrittenPartition partition : result.partitions()) {
      Map<Location, Integer> counts = new HashMap<>();
      List<Location> files = new ArrayList<>();
      for (Location file : partition.files()) {
        int number = counts.merge(file.parent(), 1, Integer::sum) - 1;
        Location target = renumbered(file, number);
        try {
          if (!target.equals(file)) {
            fileSystem.rename(file, target);
          }
        } catch (IOException e) {
          throw DataFileErrors.unwritable(target, e);
        }
        files.add(target);
      }
      renamed.add(
          new WriteResult.WrittenPartition(
              partition.values(), partition.folder(), files, partition.rows()));
    }
    return new WriteResult(renamed);
  }
}
