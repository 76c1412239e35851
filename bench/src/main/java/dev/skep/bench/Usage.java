package dev.skep.bench;

import com.google.common.base.CharMatcher;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a process and its descendants have used, as last seen before they ended. Memory is that of
 * the largest, and is known on Linux only.
 */
final class Usage {
  private static final Duration INTERVAL = Duration.ofMillis(10);

  /** Finding descendants reads the whole process table, so it is done once in so many samples. */
  private static final int SAMPLES_PER_SEARCH = 100;

  private final Map<Long, Duration> timeOfEach = new HashMap<>();
  private volatile Duration processorTime = Duration.ZERO;
  private volatile long peakBytes;

  private Usage() {}

  static Usage watch(Process process) {
    Usage usage = new Usage();
    Thread.ofPlatform().daemon().start(() -> usage.follow(process));
    return usage;
  }

  Duration processorTime() {
    return processorTime;
  }

  long peakBytes() {
    return peakBytes;
  }

  private void follow(Process process) {
    List<ProcessHandle> descendants = List.of();
    for (int count = 1; process.isAlive(); count++) {
      if (count % SAMPLES_PER_SEARCH == 0) {
        descendants = process.descendants().toList();
      }
      sample(process.toHandle());
      descendants.forEach(this::sample);
      processorTime = timeOfEach.values().stream().reduce(Duration.ZERO, Duration::plus);
      Uninterruptibles.sleepUninterruptibly(INTERVAL);
    }
  }

  private void sample(ProcessHandle process) {
    process.info().totalCpuDuration().ifPresent(time -> timeOfEach.put(process.pid(), time));
    try {
      for (String line :
          Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status"))) {
        if (line.startsWith("VmHWM:")) {
          long bytes = Long.parseLong(CharMatcher.inRange('0', '9').retainFrom(line)) << 10;
          peakBytes = Math.max(bytes, peakBytes());
        }
      }
    } catch (IOException _) {
      // The process has just ended, or this is not Linux.
    }
  }
}
