package dev.skep.hive.udf;

import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/**
 * A user's aggregate in the two steps in which Hive runs it: rows go into buffers, whose partial
 * results are then merged. Values are in Skep's form. Only one thread at a time may call it.
 *
 * @param <B> the state of the first step
 */
interface Aggregator<B> {
  B newBuffer() throws HiveException, ReflectiveOperationException;

  /** Returns the buffer. */
  B add(B buffer, List<@Nullable Object> arguments)
      throws HiveException, ReflectiveOperationException;

  @Nullable Object partialResult(B buffer) throws HiveException, ReflectiveOperationException;

  @Nullable Object merge(List<@Nullable Object> partialResults)
      throws HiveException, ReflectiveOperationException;
}
