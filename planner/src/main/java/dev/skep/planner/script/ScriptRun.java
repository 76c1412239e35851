package dev.skep.planner.script;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.plan.Script;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.scan.ScanSplit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * One run of a script. A thread of its own writes to the process while the engine's reads from it,
 * so neither pipe can block the other, and their buffers are all the memory that it takes.
 */
final class ScriptRun implements ScanSplit.Reader {
  /** The feeding thread plans a query, which recurses as deeply as the query is nested. */
  private static final long FEEDER_STACK_BYTES = 256L << 20;

  private final Script script;
  private final EngineContext context;
  private final ScriptFormats formats;
  private final RowFeed feed;
  private final Thread feeder;

  /** As in Hive, the process starts with its first row, and not at all if there is none. */
  private final CountDownLatch startedOrFed = new CountDownLatch(1);

  private volatile @Nullable ScriptProcess process;
  private volatile @Nullable Throwable feedFailure;
  private volatile boolean stopped;
  private @Nullable BatchWriter input;
  private @Nullable BatchReader output;
  private long position;

  ScriptRun(Script script, EngineContext context, ScriptFormats formats, RowFeed feed) {
    this.script = script;
    this.context = context;
    this.formats = formats;
    this.feed = feed;
    this.feeder =
        Thread.ofPlatform()
            .name("script-input")
            .daemon()
            .stackSize(FEEDER_STACK_BYTES)
            .unstarted(this::feedAll);
  }

  void start() {
    feeder.start();
  }

  @Override
  public int read(List<? extends WritableVector> vectors) {
    Uninterruptibles.awaitUninterruptibly(startedOrFed);
    ScriptProcess running = process;
    int rows = running == null ? 0 : decode(running, vectors.subList(0, script.results().size()));
    if (rows == 0) {
      awaitEnd(running);
    }
    for (int row = 0; script.position().isPresent() && row < rows; row++) {
      vectors.getLast().setLong(row, position++);
    }
    return rows;
  }

  /** Ends the process and its feed. Any thread may call. */
  synchronized void stop() {
    stopped = true;
    feed.stop();
    ScriptProcess running = process;
    if (running != null) {
      running.kill();
    }
  }

  @Override
  public void close() {
    stop();
    Uninterruptibles.joinUninterruptibly(feeder);
    ScriptProcess ended = process;
    if (ended != null) {
      ended.close();
    }
  }

  private int decode(ScriptProcess running, List<? extends WritableVector> vectors) {
    try {
      if (output == null) {
        output = formats.fromScript().open(running.output());
      }
      return output.read(vectors);
    } catch (IOException e) {
      checkFeed();
      throw ScriptErrors.BROKEN_PIPE
          .of(script.command(), String.valueOf(e.getMessage()))
          .causedBy(e);
    }
  }

  private void awaitEnd(@Nullable ScriptProcess running) {
    if (running != null && running.awaitExit() != 0) {
      checkFeed();
      throw running.failure();
    }
    Uninterruptibles.joinUninterruptibly(feeder);
    checkFeed();
    if (running != null
        && running.leftRowsUnread()
        && !context.storage().settings().get(ScriptSplit.PARTIAL_CONSUMPTION)) {
      throw ScriptErrors.BROKEN_PIPE.of(
          script.command(),
          "it exited before it had read all its rows. SET "
              + ScriptSplit.PARTIAL_CONSUMPTION.key()
              + "=true allows that.");
    }
  }

  private void checkFeed() {
    Throwable failure = feedFailure;
    if (failure != null) {
      Throwables.throwIfUnchecked(failure);
    }
  }

  private void feedAll() {
    try {
      feed.run(this::encode);
      closeInput();
    } catch (UncheckedIOException e) {
      // The script has closed its input. Its reader judges that once it knows the exit status.
      ScriptProcess running = process;
      if (running == null || !running.leftRowsUnread()) {
        fail(e);
      }
    } catch (RuntimeException | Error e) {
      fail(e);
    } finally {
      startedOrFed.countDown();
    }
  }

  /** The script is killed, lest it take the rows so far for all of them. */
  private void fail(Throwable failure) {
    feedFailure = failure;
    stop();
  }

  private void encode(Batch batch) {
    try {
      if (input == null) {
        input = formats.toScript().create(startProcess().input());
      }
      input.write(batch);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void closeInput() {
    try {
      if (input != null) {
        input.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private synchronized ScriptProcess startProcess() {
    if (stopped) {
      throw new CancellationException();
    }
    ScriptProcess started = ScriptProcess.start(script.command(), context);
    process = started;
    startedOrFed.countDown();
    return started;
  }
}
