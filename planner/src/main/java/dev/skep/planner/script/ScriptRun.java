package dev.skep.planner.script;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.core.error.SkepException;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.plan.Script;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.scan.ScanSplit;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One run of a script. One thread deals rows out to the processes, one for each process gathers its
 * output, and the engine's decodes that. So no pipe can block another, and memory is bounded.
 */
final class ScriptRun implements ScanSplit.Reader {
  /** The feeding thread plans a query, which recurses as deeply as the query is nested. */
  private static final long FEEDER_STACK_BYTES = 256L << 20;

  private final Script script;
  private final int processes;
  private final EngineContext context;
  private final ScriptFormats formats;
  private final RowFeed feed;
  private final Thread feeder;
  private final MergedLines lines = new MergedLines();
  private final AtomicReference<@Nullable Throwable> firstFailure = new AtomicReference<>();

  /** By number. As in Hive, a process starts with its first row, and not at all if it gets none. */
  private final Map<Integer, Lane> lanes = new ConcurrentHashMap<>();

  private boolean stopped;
  private @Nullable BatchReader output;
  private long position;

  /** A process, with what writes to it and what reads from it. */
  private record Lane(ScriptProcess process, BatchWriter input, Thread gatherer) {}

  /** Ends the feed once no process wants more rows. */
  private static final class EnoughRows extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  ScriptRun(
      Script script, int processes, EngineContext context, ScriptFormats formats, RowFeed feed) {
    this.script = script;
    this.processes = processes;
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

  void start(long firstPosition) {
    position = firstPosition;
    feeder.start();
  }

  @Override
  public int read(List<? extends WritableVector> vectors) {
    int rows = decode(vectors.subList(0, script.results().size()));
    Throwable failure = firstFailure.get();
    if (failure != null) {
      Throwables.throwIfUnchecked(failure);
    }
    for (int row = 0; script.position().isPresent() && row < rows; row++) {
      vectors.getLast().setLong(row, position++);
    }
    return rows;
  }

  /** Ends the processes and their feed, and fails the reader. Any thread may call. */
  void stop() {
    fail(new CancellationException());
  }

  @Override
  public void close() {
    stop();
    Uninterruptibles.joinUninterruptibly(feeder);
    lanes.values().forEach(lane -> lane.process().close());
  }

  /** The processes are killed, lest they take the rows so far for all of them. */
  private synchronized void fail(Throwable failure) {
    firstFailure.compareAndSet(null, failure);
    stopped = true;
    feed.stop();
    lanes.values().forEach(lane -> lane.process().kill());
    lines.end();
  }

  private int decode(List<? extends WritableVector> vectors) {
    try {
      if (output == null) {
        output = formats.fromScript().open(lines);
      }
      return output.read(vectors);
    } catch (IOException e) {
      throw brokenPipe(e);
    }
  }

  private void feedAll() {
    try {
      dealAll();
      lanes.values().forEach(this::endInput);
      lanes.values().forEach(lane -> Uninterruptibles.joinUninterruptibly(lane.gatherer()));
      if (lanes.values().stream().anyMatch(lane -> lane.process().leftRowsUnread())
          && !mayLeaveRows()) {
        throw ScriptErrors.BROKEN_PIPE.of(
            script.command(),
            "it exited before it had read all its rows. SET "
                + ScriptSplit.PARTIAL_CONSUMPTION.key()
                + "=true allows that.");
      }
      lines.end();
    } catch (RuntimeException | Error e) {
      fail(e);
    }
  }

  private void dealAll() {
    RowDealer dealer = new RowDealer(script.arguments().size(), processes);
    try {
      feed.run(
          batch -> {
            dealer.deal(batch, (rows, number) -> write(lane(number), rows));
            long deaf =
                lanes.values().stream().filter(lane -> lane.process().leftRowsUnread()).count();
            if (deaf == processes || (deaf > 0 && !mayLeaveRows())) {
              throw new EnoughRows();
            }
          });
    } catch (EnoughRows _) {
      // Whether that is a failure, and which, is judged once the exit statuses are known.
    }
  }

  private boolean mayLeaveRows() {
    return context.storage().settings().get(ScriptSplit.PARTIAL_CONSUMPTION);
  }

  private void write(Lane lane, Batch rows) {
    try {
      lane.input().write(rows);
    } catch (IOException e) {
      throw brokenPipe(e);
    }
  }

  private void endInput(Lane lane) {
    try {
      lane.input().close();
    } catch (IOException e) {
      throw brokenPipe(e);
    }
  }

  private synchronized Lane lane(int number) {
    if (stopped) {
      throw new CancellationException();
    }
    return lanes.computeIfAbsent(number, _ -> startLane());
  }

  private Lane startLane() {
    ScriptProcess process = ScriptProcess.start(script.command(), context);
    try {
      return new Lane(
          process,
          formats.toScript().create(process.input()),
          Thread.ofPlatform().name("script-output").daemon().start(() -> gather(process)));
    } catch (IOException e) {
      process.close();
      throw brokenPipe(e);
    }
  }

  private void gather(ScriptProcess process) {
    try {
      lines.addAll(process.output());
      if (process.awaitExit() != 0) {
        fail(process.failure());
      }
    } catch (IOException e) {
      fail(brokenPipe(e));
    } catch (RuntimeException | Error e) {
      fail(e);
    }
  }

  private SkepException brokenPipe(IOException failure) {
    return ScriptErrors.BROKEN_PIPE
        .of(script.command(), String.valueOf(failure.getMessage()))
        .causedBy(failure);
  }
}
