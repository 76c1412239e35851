package dev.skep.hive.udf;

import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One group of a user's aggregate. Their evaluators keep scratch objects that all buffers share, so
 * the threads take turns at the aggregator.
 */
final class UserAccumulator<B> implements Accumulator {
  private final transient UserClass user;
  private final transient Aggregator<B> aggregator;

  /** The partial results of the rows that came before those in the buffer. */
  private final List<@Nullable Object> earlier = new ArrayList<>();

  private transient @Nullable B buffer;

  UserAccumulator(UserClass user, Aggregator<B> aggregator) {
    this.user = user;
    this.aggregator = aggregator;
  }

  @Override
  public void add(Batch arguments, int row) {
    List<@Nullable Object> values = arguments.row(row);
    synchronized (aggregator) {
      buffer =
          user.run(() -> aggregator.add(buffer == null ? aggregator.newBuffer() : buffer, values));
    }
  }

  @Override
  public void merge(Accumulator other) {
    UserAccumulator<?> later = (UserAccumulator<?>) other;
    synchronized (aggregator) {
      closeBuffer();
      later.closeBuffer();
      earlier.addAll(later.earlier);
    }
  }

  @Override
  public @Nullable Object result() {
    synchronized (aggregator) {
      if (buffer == null && earlier.isEmpty()) {
        buffer = user.run(aggregator::newBuffer);
      }
      closeBuffer();
      return user.<@Nullable Object>run(() -> aggregator.merge(earlier));
    }
  }

  /** As in Hive, what goes to another process is the partial result. */
  private void writeObject(ObjectOutputStream output) throws IOException {
    synchronized (aggregator) {
      closeBuffer();
    }
    output.defaultWriteObject();
  }

  /** Users' code need not expect more rows for a buffer once it has given its partial result. */
  private void closeBuffer() {
    B open = buffer;
    if (open != null) {
      earlier.add(user.<@Nullable Object>run(() -> aggregator.partialResult(open)));
      buffer = null;
    }
  }
}
