package dev.skep.storage.handler;

import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.FileMaker;
import dev.skep.storage.fs.Location;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * One table of a {@link StorageHandler}, for one statement. Many threads use it at once. It fails
 * only by a {@link dev.skep.core.error.SkepException}, which names the system.
 *
 * <p>A write has two steps, so that a statement that fails has stored nothing: its tasks stage
 * files through {@link #create}, which refuses whatever the system would, and its commit {@link
 * #deliver}s them.
 */
public interface HandledTable extends FileMaker {
  /** Fails if the properties do not suit the columns. It makes no connection. */
  void checkDefinition();

  /** The parts, in the order of their rows, that may hold a row which passes all predicates. */
  List<Slice> slices(List<ColumnPredicate> predicates);

  /** Reads the columns at these positions, in this order. */
  BatchReader open(Slice slice, List<Integer> columns);

  /** Fails if it can be known that {@link #deliver} would. */
  void checkWritable();

  /** Stores the rows of a staged file. Doing so again changes nothing that a query sees. */
  void deliver(Location file);

  /** Fails within seconds unless the system answers. */
  void checkReachable();

  /** Creates the system's table, or checks that the one there suits. Tells whether it is new. */
  boolean createOrAdopt();

  /**
   * Deletes the system's table, if it is there.
   *
   * @param createdAt tells the catalog's table from its namesakes
   * @param kept for how long {@link #restore} can bring it back, which may be zero
   */
  void drop(Instant createdAt, Duration kept);

  /** Undoes the latest {@link #drop} of the table that was created at that time. */
  void restore(Instant createdAt);
}
