package dev.skep.planner.engine;

import dev.skep.core.Notices;
import java.io.Closeable;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Stands in for a session in the other processes that work for its statement. It goes there in a
 * {@link dev.skep.core.parcel.Parcel}, and may hold secrets.
 */
public interface Deputy {
  /** The added jars, files and archives, of which each such process needs a copy. */
  List<Path> resources();

  /**
   * Makes the statement's context in this process.
   *
   * @param copies where each of the resources lies on this machine
   */
  Post open(UnaryOperator<Path> copies, Notices notices);

  /** A statement's context away from its session, with what must be closed when it ends. */
  record Post(EngineContext context, Closeable holdings) {}
}
