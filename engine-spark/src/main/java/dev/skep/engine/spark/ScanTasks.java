package dev.skep.engine.spark;

import dev.skep.core.setting.Settings;
import dev.skep.planner.engine.ClusterSettings;
import dev.skep.storage.scan.ScanSplit;
import java.util.ArrayList;
import java.util.List;

/** Packs a scan's splits, in their order, into tasks. */
final class ScanTasks {
  /** Less is not worth a task of its own. */
  private static final long SMALLEST_TASK = 4L << 20;

  /** Opening a file costs about as much as reading this much of one. */
  private static final long OPENING_BYTES = 64L << 10;

  private ScanTasks() {}

  /** There is always one task. A split of unknown size gets one to itself. */
  static List<List<ScanSplit>> pack(List<ScanSplit> splits, int cores, Settings settings) {
    long total = splits.stream().mapToLong(split -> split.bytes().orElse(0) + OPENING_BYTES).sum();
    long most = Math.max(1, settings.get(ClusterSettings.MAX_SPLIT));
    long target = Math.min(most, Math.max(SMALLEST_TASK, total / cores));
    List<List<ScanSplit>> tasks = new ArrayList<>();
    long room = 0;
    for (ScanSplit split : splits) {
      long cost = split.bytes().orElse(target) + OPENING_BYTES;
      // A split goes where most of it fits, so that the last task is no small remainder.
      if (room <= cost / 2) {
        tasks.add(new ArrayList<>());
        room = target;
      }
      tasks.getLast().add(split);
      room -= cost;
    }
    return tasks.isEmpty() ? List.of(List.of()) : tasks;
  }
}
