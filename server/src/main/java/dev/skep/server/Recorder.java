package dev.skep.server;

import com.google.common.collect.Lists;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.Field;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.vector.Batch;
import dev.skep.session.Client;
import dev.skep.session.Failures;
import dev.skep.syntax.tree.Command;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Inspection;
import dev.skep.syntax.tree.Statement;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The client of a session on a server: it takes turns on the engine, and fills an operation. */
final class Recorder implements Client, AutoCloseable {
  private final Operation operation;
  private final Semaphore turns;
  private final Function<List<Field>, ResultRows> spool;
  private final Lines errors;

  private Lines printed;
  private @Nullable Statement statement;
  private boolean hasTurn;

  Recorder(Operation operation, Semaphore turns, Function<List<Field>, ResultRows> spool) {
    this.operation = operation;
    this.turns = turns;
    this.spool = spool;
    errors = new Lines(lines -> lines.forEach(this::progress));
    printed = errors;
  }

  @Override
  public void started(Statement next) {
    statement = next;
    operation.parsed(next);
    // USE, SET and SHOW never wait behind other users' queries.
    if (next instanceof DataStatement) {
      takeTurn();
    }
    operation.enter(State.RUNNING);
    printed = printedColumn(next).map(this::printedRows).orElse(errors);
  }

  @Override
  public Consumer<Batch> result(List<Field> columns) {
    ResultRows rows = start(columns);
    if (statement instanceof Inspection.DescribeTable
        || statement instanceof Inspection.ShowColumns) {
      return new ReportCells(rows);
    }
    return batch -> {
      rows.append(batch);
      operation.rowsArrived();
    };
  }

  @Override
  public void wrote(long rows) {
    operation.wrote(rows);
  }

  @Override
  public OutputStream output() {
    return printed;
  }

  @Override
  public OutputStream errorOutput() {
    return errors;
  }

  @Override
  public void notice(String message) {
    operation.record("NOTICE: " + message);
  }

  @Override
  public void progress(String message) {
    operation.record("INFO  : " + message);
  }

  @Override
  public void finished(Statement done, Duration elapsed) {
    close();
    printed.finish();
    if (!(done instanceof Command)) {
      progress("Time taken: " + elapsed.toMillis() / 1000.0 + " seconds");
    }
  }

  /** The setting that asks to go on is the command line's. A client must hear of each failure. */
  @Override
  public void failed(SkepException failure) {
    throw failure;
  }

  @Override
  public void close() {
    errors.finish();
    if (hasTurn) {
      hasTurn = false;
      turns.release();
    }
  }

  private void takeTurn() {
    operation.enter(State.QUEUED);
    try {
      turns.acquire();
      hasTurn = true;
    } catch (InterruptedException e) {
      throw Failures.of(e);
    }
  }

  private Lines printedRows(String column) {
    ResultRows rows = start(List.of(new Field(column, PrimitiveType.STRING)));
    return new Lines(lines -> rows.append(Lists.transform(lines, List::of)));
  }

  private ResultRows start(List<Field> columns) {
    ResultRows rows = spool.apply(columns);
    operation.setResult(rows);
    return rows;
  }

  /** What HiveServer2 calls the column in which it returns a command's output. */
  private static Optional<String> printedColumn(Statement statement) {
    return switch (statement) {
      case Command.ShowSetting _, Command.ListSettings _ -> Optional.of("set");
      case Command.ListResources _ -> Optional.of("resource");
      case Command.Dfs _ -> Optional.of("DFS Output");
      case Command.Shell _ -> Optional.of("output");
      default -> Optional.empty();
    };
  }
}
