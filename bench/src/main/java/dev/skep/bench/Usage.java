package dev.skep.bench;

import com.google.common.base.CharMatcher;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** What a process has used, as last seen before it ended. Memory is known on Linux only. */
final class Usage {
  private static final Duration INTERVAL = Duration.ofMillis(10);

  private volatile Duration processorTime = Duration.ZERO;
  private volatile long peakBytes;

  private Usage() {}

  static Usage watch(Process process) {
    Usage usage = new Usage();
    Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              while (process.isAlive()) {
                usage.sample(process);
                Uninterruptibles.sleepUninterruptibly(INTERVAL);
              }
            });
    return usage;
  }

  Duration processorTime() {
    return processorTime;
  }

  long peakBytes() {
    return peakBytes;
  }

  private void sample(Process process) {
    process.info().totalCpuDuration().ifPresent(time -> processorTime = time);
    try {
      for (String line :
          Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status"))) {
        if (line.startsWith("VmHWM:")) {
          peakBytes = Long.parseLong(CharMatcher.inRange('0', '9').retainFrom(line)) << 10;
        }
      }
    } catch (IOException _) {
      // The process has just ended, or this is not Linux.
    }
  }
}
