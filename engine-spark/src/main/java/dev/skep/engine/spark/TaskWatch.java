package dev.skep.engine.spark;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.core.Notices;
import java.time.Duration;
import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.spark.Resubmitted$;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerTaskStart;

/** Follows the tasks of one statement's jobs. */
final class TaskWatch extends SparkListener implements AutoCloseable {
  /** A task on a machine that has been cut off does not end before the machine is given up. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

  private static final Duration EVENT_DELAY = Duration.ofMillis(50);
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final SparkContext spark;
  private final String jobGroup;
  private final Notices notices;
  private final Set<Integer> stages = new HashSet<>();
  private int due;
  private int started;
  private int ended;
  private int done;
  private boolean closed;

  TaskWatch(SparkContext spark, String jobGroup, Notices notices) {
    this.spark = spark;
    this.jobGroup = jobGroup;
    this.notices = notices;
    spark.addSparkListener(this);
  }

  @Override
  public synchronized void onStageSubmitted(SparkListenerStageSubmitted event) {
    if (event.properties() != null
        && jobGroup.equals(event.properties().getProperty("spark.jobGroup.id"))) {
      if (stages.isEmpty() && !spark.isLocal()) {
        CompletableFuture.delayedExecutor(PATIENCE.toSeconds(), TimeUnit.SECONDS)
            .execute(this::noticeIfWaiting);
      }
      stages.add(event.stageInfo().stageId());
      due += event.stageInfo().numTasks();
    }
  }

  @Override
  public synchronized void onTaskStart(SparkListenerTaskStart event) {
    started += stages.contains(event.stageId()) ? 1 : 0;
  }

  @Override
  public synchronized void onTaskEnd(SparkListenerTaskEnd event) {
    // The end of a task whose output was lost is told a second time.
    if (stages.contains(event.stageId()) && !Resubmitted$.MODULE$.equals(event.reason())) {
      ended++;
      done += event.taskInfo().successful() ? 1 : 0;
    }
  }

  /** Of the tasks that are known so far. */
  synchronized OptionalDouble shareDone() {
    return due == 0 ? OptionalDouble.empty() : OptionalDouble.of(Math.min(1, (double) done / due));
  }

  private synchronized void noticeIfWaiting() {
    if (started == 0 && !closed) {
      notices.notice(
          "Spark has no free executor yet. If the cluster is not busy, see that spark.executor.memory and spark.executor.cores fit on its machines.");
    }
  }

  /** Waits for the jobs and tasks that are being ended, which may still be making files. */
  void awaitIdle() {
    long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
    do {
      // Events come late, and on another thread.
      Uninterruptibles.sleepUninterruptibly(EVENT_DELAY);
    } while (isBusy() && System.nanoTime() < deadline && !spark.isStopped());
  }

  private synchronized boolean isBusy() {
    return ended < started;
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
    }
    spark.removeSparkListener(this);
  }
}
