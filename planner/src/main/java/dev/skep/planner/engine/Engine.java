package dev.skep.planner.engine;

import dev.skep.core.vector.Batch;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Shared;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.Parallel;
import dev.skep.storage.write.WriteResult;
import dev.skep.storage.write.WriteSpec;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * Runs plans for one session, one statement at a time. Failures are {@link
 * dev.skep.core.error.SkepException}s in the user's terms. In both methods, each of {@code shared}
 * reads only the ones before it.
 */
public interface Engine extends AutoCloseable {
  /** Streams the rows to the consumer, in order, on the calling thread. */
  void fetch(List<Shared> shared, Output rows, EngineContext context, Consumer<Batch> consumer);

  /** Writes each target's files into its staging folder, and says what each got. */
  List<WriteResult> write(List<Shared> shared, List<Write> targets, EngineContext context);

  /**
   * Does errands side by side, where the latest {@link #write} ran. Each must be what a {@link
   * dev.skep.core.parcel.Parcel} can hold, and harmless to do twice.
   */
  default void perform(List<Runnable> errands, EngineContext context) {
    try {
      Parallel.each(errands, true, Runnable::run);
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  /**
   * The share of its input that the running statement has read, if it is known. Any thread may
   * call.
   */
  OptionalDouble progress();

  /** Makes the running statement fail soon. Any thread may call it. */
  void cancel();

  @Override
  void close();

  /** Rows for files. If they have an order, all go through one writer in that order. */
  record Write(Output rows, WriteSpec spec) {}
}
