package dev.skep.engine.spark.task;

import com.google.common.collect.Iterators;
import dev.skep.core.vector.Batch;
import dev.skep.engine.spark.bridge.Stage;
import dev.skep.engine.spark.value.RowBatcher;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Script;
import dev.skep.planner.script.RowFeed;
import dev.skep.planner.script.ScriptSplit;
import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskContext$;
import org.apache.spark.sql.catalyst.InternalRow;

/**
 * Pipes a partition's rows through one process of a script.
 *
 * @param script only its own columns count, and not its input
 */
public record ScriptStage(Script script, EngineContext context)
    implements Stage<InternalRow, InternalRow> {
  /** The low bits of a row's position count the rows of its task; the high bits number the task. */
  private static final int ROW_BITS = 40;

  private static final Duration WATCH_INTERVAL = Duration.ofMillis(200);

  @Override
  public Iterator<InternalRow> run(Iterator<InternalRow> input) {
    TaskContext task = TaskContext.get();
    ClassLoader sparksClasses = Thread.currentThread().getContextClassLoader();
    ScriptSplit split =
        new ScriptSplit(script, 0, context, () -> new Feed(input, task, sparksClasses));
    // Reading a script cannot be interrupted, so a task that Spark kills must end the script.
    Thread watcher =
        Thread.startVirtualThread(
            () -> {
              while (!task.isCompleted() && !task.isInterrupted()) {
                LockSupport.parkNanos(WATCH_INTERVAL.toNanos());
              }
              split.cancel();
            });
    Outpost.closeWithTask(() -> LockSupport.unpark(watcher));
    long firstPosition = (long) task.partitionId() << ROW_BITS;
    return new SplitRows(
        Plans.types(script.output()),
        Iterators.singletonIterator(() -> split.openFrom(firstPosition)));
  }

  /** Pulls the rows on the script's feeding thread, which so does the work of the task. */
  private final class Feed implements RowFeed {
    private final Iterator<InternalRow> input;
    private final TaskContext task;
    private final ClassLoader sparksClasses;
    private volatile boolean stopped;

    Feed(Iterator<InternalRow> input, TaskContext task, ClassLoader sparksClasses) {
      this.input = input;
      this.task = task;
      this.sparksClasses = sparksClasses;
    }

    @Override
    public void run(Consumer<Batch> consumer) {
      TaskContext$.MODULE$.setTaskContext(task);
      Thread.currentThread().setContextClassLoader(sparksClasses);
      RowBatcher batches = new RowBatcher(Plans.types(script.arguments()), consumer);
      while (!stopped && input.hasNext()) {
        batches.add(input.next());
      }
      batches.flush();
    }

    @Override
    public void stop() {
      stopped = true;
    }
  }
}
