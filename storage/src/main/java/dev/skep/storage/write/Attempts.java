package dev.skep.storage.write;

import dev.skep.core.error.ErrorCode;
import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.Parallel;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes by tasks that may be tried several times, even at once. Each attempt has a folder of its
 * own beside the staging folder, into which only the files of those that counted are moved. So what
 * a lost machine writes later is never published.
 */
public record Attempts(WriteSpec spec, StorageContext context) {
  private static final ErrorCode NOT_SHARED =
      ErrorCode.execution(
          "STORAGE_NOT_SHARED",
          "A machine of the cluster does not have the folder %s. Keep the table on storage that all machines share, such as HDFS or S3");

  /** Starts the writer of an attempt, whose number no other attempt of any task has. */
  public TaskWriter open(long attempt) {
    if (context.files().localPath(spec.folder()).filter(Files::notExists).isPresent()) {
      throw NOT_SHARED.of(spec.folder());
    }
    return spec.in(root().child(Long.toString(attempt))).open(0, context);
  }

  /**
   * Does what {@link WriteSpec#finish} does, with one result for each task, in their order. No two
   * may have rows of one bucket.
   */
  public WriteResult finish(List<WriteResult> tasks) {
    Map<Location, Location> moves = new LinkedHashMap<>();
    Map<Location, Integer> counts = new HashMap<>();
    List<WriteResult.WrittenPartition> adopted = new ArrayList<>();
    for (WriteResult task : tasks) {
      for (WriteResult.WrittenPartition partition : task.partitions()) {
        List<Location> files = new ArrayList<>();
        for (Location file : partition.files()) {
          Location target = staged(file);
          if (spec.distribution() == null) {
            target =
                FileNames.renumbered(target, counts.merge(target.parent(), 1, Integer::sum) - 1);
          }
          moves.put(file, target);
          files.add(target);
        }
        adopted.add(
            new WriteResult.WrittenPartition(
                partition.values(), staged(partition.folder()), files, partition.rows()));
      }
    }
    WriteResult all = new WriteResult(adopted);
    spec.checkLimits(all, context);
    move(moves);
    return all;
  }

  private Location root() {
    return spec.folder().sibling(spec.folder().name() + "-attempts");
  }

  /** The place in the staging folder that answers to one in an attempt's. */
  private Location staged(Location written) {
    String path = root().relativize(written) + "/";
    return spec.folder().child(path.substring(path.indexOf('/')));
  }

  private void move(Map<Location, Location> moves) {
    FileSystem files = context.files();
    boolean remote = spec.folder().isRemote();
    try {
      Parallel.each(
          moves.values().stream().map(Location::parent).distinct().toList(),
          remote,
          files::createFolder);
      Parallel.each(moves.entrySet(), remote, move -> files.rename(move.getKey(), move.getValue()));
    } catch (IOException e) {
      throw DataFileErrors.unwritable(spec.folder(), e);
    }
  }
}
