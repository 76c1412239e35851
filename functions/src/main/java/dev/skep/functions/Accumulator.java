package dev.skep.functions;

import dev.skep.core.vector.Batch;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The state of an aggregate for one group. A copy that went to another process in a {@link
 * dev.skep.core.parcel.Parcel} is only ever the argument of {@link #merge}, so fields that merging
 * does not read may be transient.
 */
public interface Accumulator extends Serializable {
  /** Takes in one row of the arguments, which may be NULL. */
  void add(Batch arguments, int row);

  /**
   * Takes in the rows of another accumulator of the same binding, as if they came after its own.
   * The other stays as it is, since a window merges it into many frames.
   */
  void merge(Accumulator other);

  /** The value for the rows so far, which may be none. More rows may follow. */
  @Nullable Object result();
}
