package dev.skep.server;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.session.Failures;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A script that a session was given, with its status, its log and the result of its last statement.
 */
public final class Operation implements AutoCloseable {
  private static final ErrorCode TIMED_OUT =
      ErrorCode.execution("TIMED_OUT", "The statement was cancelled, as it ran out of time")
          .withSqlState("HYT00");

  private static final Pattern STARTS_LIKE_QUERY =
      Pattern.compile("(?i)[\\s(]*(select|with|from|values|show|desc|describe|explain)\\b");
  private static final int LONGEST_LOG = 10_000;

  private final UUID id = UUID.randomUUID();
  private final Instant submitted = Instant.now();
  private final ServerSession session;
  private final String script;
  private final List<String> log = new ArrayList<>();

  private State state = State.QUEUED;
  private @Nullable Instant started;
  private @Nullable Instant ended;
  private @Nullable SkepException failure;
  private @Nullable ResultRows result;
  private OptionalLong written = OptionalLong.empty();
  private boolean isParsed;
  private boolean isQuery;
  private @Nullable Thread worker;

  /** The state to end in, once somebody has asked the operation to stop. */
  private @Nullable State stopping;

  private volatile long lastUsed = System.nanoTime();

  Operation(ServerSession session, String script) {
    this.session = session;
    this.script = script;
    isQuery = STARTS_LIKE_QUERY.matcher(script).lookingAt();
  }

  public UUID id() {
    return id;
  }

  public ServerSession session() {
    return session;
  }

  public String script() {
    return script;
  }

  public synchronized Status status() {
    touch();
    return new Status(state, submitted, started, ended, failure);
  }

  /** Waits until it is done, or for this long. */
  public Status await(Duration patience) {
    return awaitRows(Long.MAX_VALUE, patience);
  }

  /** Waits until it is done or its result has this many rows, or for this long. */
  public synchronized Status awaitRows(long rows, Duration patience) {
    waitUntil(() -> state.isDone() || (result != null && result.count() >= rows), patience);
    return status();
  }

  /** Waits until {@link #expectsRows} is no guess, or for this long. */
  public synchronized void awaitParsed(Duration patience) {
    waitUntil(() -> state.isDone() || isParsed, patience);
  }

  /** Whether it has a result, or is going to. Before it is parsed, its first word decides. */
  public synchronized boolean expectsRows() {
    return result != null || (isQuery && !state.isDone());
  }

  /** Rows may be read while more are still coming. */
  public synchronized Optional<ResultRows> result() {
    touch();
    return Optional.ofNullable(result);
  }

  /** The rows that its last statement wrote, if that was a write. */
  public synchronized OptionalLong rowsWritten() {
    return written;
  }

  /** The share of its input that it has read, if that is known. */
  public OptionalDouble progress() {
    return status().state() == State.RUNNING ? session.progress() : OptionalDouble.empty();
  }

  /** The lines of its log from the one with this number on. */
  public synchronized List<String> log(int from) {
    return List.copyOf(log.subList(Math.clamp(from, 0, log.size()), log.size()));
  }

  /** Asks it to stop. It still ends as finished if its commit has already happened. */
  public void cancel() {
    stop(State.CANCELLED);
  }

  /** Cancels it, frees its result and makes the server forget it. */
  @Override
  public void close() {
    cancel();
    session.forget(this);
    result().ifPresent(ResultRows::close);
  }

  void timeOut() {
    stop(State.TIMED_OUT);
  }

  /** Whether stopping it loses nothing but time. */
  synchronized boolean isExpendable() {
    return state == State.QUEUED || isQuery;
  }

  synchronized boolean isDone() {
    return state.isDone();
  }

  Duration idleTime() {
    return Duration.ofNanos(System.nanoTime() - lastUsed);
  }

  /** Does the work on this thread, which an interrupt must stop, unless it was cancelled before. */
  void run(Runnable work) {
    synchronized (this) {
      if (state.isDone()) {
        return;
      }
      worker = Thread.currentThread();
    }
    try {
      work.run();
      end(null);
    } catch (Throwable thrown) {
      end(Failures.of(thrown));
    }
  }

  synchronized void parsed(Statement statement) {
    dropResult();
    written = OptionalLong.empty();
    isParsed = true;
    isQuery =
        switch (statement) {
          case DataStatement.Fetch _, DataStatement.Explain _, DataStatement.Execute _ -> true;
          case DataStatement _ -> false;
          default -> STARTS_LIKE_QUERY.matcher(statement.span().text()).lookingAt();
        };
    notifyAll();
  }

  synchronized void enter(State next) {
    state = next;
    if (next == State.RUNNING && started == null) {
      started = Instant.now();
    }
  }

  synchronized void setResult(ResultRows rows) {
    dropResult();
    result = rows;
  }

  synchronized void rowsArrived() {
    notifyAll();
  }

  synchronized void wrote(long rows) {
    written = OptionalLong.of(rows);
  }

  synchronized void record(String line) {
    if (log.size() < LONGEST_LOG) {
      log.add(log.size() == LONGEST_LOG - 1 ? "The rest of the log is left out." : line);
    }
  }

  private synchronized void stop(State outcome) {
    if (state.isDone() || stopping != null) {
      return;
    }
    stopping = outcome;
    if (worker == null) {
      end(Failures.CANCELLED.of());
    } else {
      worker.interrupt();
    }
  }

  private synchronized void end(@Nullable SkepException thrown) {
    if (worker != null) {
      // The thread goes on to the session's next operation, which the interrupt was not meant for.
      var _ = Thread.interrupted();
      worker = null;
    }
    if (thrown == null) {
      state = State.FINISHED;
    } else {
      state = stopping == null ? State.FAILED : stopping;
      failure =
          switch (state) {
            case CANCELLED -> Failures.CANCELLED.of();
            case TIMED_OUT -> TIMED_OUT.of();
            default -> thrown;
          };
      dropResult();
    }
    ended = Instant.now();
    touch();
    notifyAll();
  }

  private void dropResult() {
    if (result != null) {
      result.close();
      result = null;
    }
  }

  private void touch() {
    lastUsed = System.nanoTime();
    session.touch();
  }

  private void waitUntil(BooleanSupplier condition, Duration patience) {
    long start = System.nanoTime();
    long nanos = NANOSECONDS.convert(patience);
    try {
      for (long left = nanos;
          left > 0 && !condition.getAsBoolean();
          left = nanos - (System.nanoTime() - start)) {
        NANOSECONDS.timedWait(this, left);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Failures.of(e);
    }
  }
}
