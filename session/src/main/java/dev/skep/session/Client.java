package dev.skep.session;

import dev.skep.core.error.SkepException;
import dev.skep.core.type.Field;
import dev.skep.core.vector.Batch;
import dev.skep.syntax.tree.Statement;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * Receives what statements produce. Between {@link #started} and the statement's end, tables may be
 * locked, so a client that can stall must spool what it is given and wait only afterwards.
 */
public interface Client {
  /** A statement, with its variables substituted, is about to run. */
  default void started(Statement statement) {}

  /**
   * The statement has a result with these columns. The consumer gets its rows in order, one batch
   * at a time, from any thread.
   */
  Consumer<Batch> result(List<Field> columns);

  /** The statement has committed this many rows to tables or folders. */
  default void wrote(long rows) {}

  /** The standard output of {@code SET}, {@code dfs} and {@code !}. */
  OutputStream output();

  /** The standard error of {@code dfs} and {@code !}. */
  OutputStream errorOutput();

  /** Something about the user's data or script that is no failure. Any thread may call. */
  void notice(String message);

  /** What a statement is doing, which a silent client drops. */
  default void progress(String message) {}

  /** The statement has succeeded and holds no lock any more. */
  default void finished(Statement statement, Duration elapsed) {}

  /** A statement has failed, and the script goes on because of {@code hive.cli.errors.ignore}. */
  void failed(SkepException failure);
}
