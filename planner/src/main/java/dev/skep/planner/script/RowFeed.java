package dev.skep.planner.script;

import dev.skep.core.vector.Batch;
import java.util.function.Consumer;

/** One pass over the rows that a script is given. */
public interface RowFeed {
  /** Hands over every row, in order. It is called once, and passes on what the consumer throws. */
  void run(Consumer<Batch> consumer);

  /** Makes {@link #run} fail soon if it is at work. Any thread may call. */
  void stop();
}
