package dev.skep.cli.terminal;

import com.google.common.base.Stopwatch;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Status;

/** Shows how a long statement is getting on, in the terminal's bottom line, until it is closed. */
public final class ProgressBar implements AutoCloseable {
  private static final long QUIET_MILLIS = 1000;
  private static final long REFRESH_MILLIS = 200;
  private static final int WIDTH = 30;

  private final Stopwatch time = Stopwatch.createStarted();
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final Terminal terminal;

  ProgressBar(Terminal terminal, Supplier<OptionalDouble> progress) {
    this.terminal = terminal;
    var _ =
        timer.scheduleWithFixedDelay(
            () -> show(progress.get()), QUIET_MILLIS, REFRESH_MILLIS, TimeUnit.MILLISECONDS);
  }

  private static String line(OptionalDouble share, Duration elapsed) {
    String time = elapsed.toSeconds() + " s, Ctrl-C cancels";
    if (share.isEmpty()) {
      return time;
    }
    int filled = (int) (share.getAsDouble() * WIDTH);
    return "["
        + "=".repeat(filled)
        + " ".repeat(WIDTH - filled)
        + "] "
        + (int) (share.getAsDouble() * 100)
        + "% read, "
        + time;
  }

  private void show(OptionalDouble share) {
    Status status = Status.getStatus(terminal);
    if (status != null) {
      status.update(List.of(new AttributedString(line(share, time.elapsed()))));
    }
  }

  @Override
  public void close() {
    timer.close();
    Status.getExistingStatus(terminal).ifPresent(status -> status.update(List.of()));
  }
}
