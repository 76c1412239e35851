package dev.skep.cli.hive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import dev.skep.cli.invocation.ExitStatus;
import dev.skep.cli.invocation.Streams;
import dev.skep.cli.output.OutputFormat;
import dev.skep.cli.output.ResultWriter;
import dev.skep.core.error.SkepException;
import dev.skep.core.setting.Setting;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.Field;
import dev.skep.core.vector.Batch;
import dev.skep.server.client.RemoteFailure;
import dev.skep.session.Client;
import dev.skep.session.Failures;
import dev.skep.syntax.tree.Command;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Statement;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The command line as a session's client: rows go to standard output, all else to standard error.
 */
final class Printer implements Client, AutoCloseable {
  private static final Setting<String> LOGGER =
      Setting.ofString("hive.root.logger", "WARN,DRFA")
          .doc(
              "`INFO,console` logs each statement on standard error, and `DEBUG,console` also where"
                  + " in Skep a failure arose. There is no log file.");

  private static final String FAILED = "FAILED: ";
  private static final int BUFFER_SIZE = 1 << 16;

  private final Backend session;
  private final Spool out;
  private final PrintStream err;
  private final OutputFormat format;
  private final boolean verbose;
  private boolean silent;

  private boolean isQuery;
  private @Nullable ResultWriter result;
  private long rows;

  Printer(Backend session, Streams streams, OutputFormat format, boolean verbose) {
    this.session = session;
    this.out = new Spool(streams.out());
    this.err = streams.err();
    this.format = format;
    this.verbose = verbose;
  }

  void setSilent(boolean silent) {
    this.silent = silent;
  }

  @Override
  public void started(Statement statement) {
    started(
        statement.span().text(),
        statement instanceof DataStatement.Fetch || statement instanceof DataStatement.Execute);
  }

  void started(String statement, boolean query) {
    isQuery = query;
    if (logs("INFO") || logs("DEBUG")) {
      err.println("INFO  : Executing command: " + echo(statement));
    } else if (verbose) {
      err.println(echo(statement));
    }
  }

  private String echo(String statement) {
    return session.secrets().redact(statement);
  }

  @Override
  public Consumer<Batch> result(List<Field> columns) {
    ResultWriter writer = writer(columns);
    result = writer;
    return batch -> {
      try {
        writer.write(batch);
        rows += batch.rows();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  private ResultWriter writer(List<Field> columns) {
    // Descriptions and plans are laid out already.
    OutputFormat chosen = format == OutputFormat.TABLE && !isQuery ? OutputFormat.HIVE : format;
    try {
      return chosen.writer(
          columns,
          session.settings(),
          new ValuePrinter(session.timeZone()),
          new BufferedOutputStream(out, BUFFER_SIZE));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public OutputStream output() {
    return out;
  }

  void println(@Nullable Object line) {
    try {
      out.write((line + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public OutputStream errorOutput() {
    return err;
  }

  @Override
  public void notice(String message) {
    err.println("NOTICE: " + message);
  }

  @Override
  public void progress(String message) {
    if (!silent) {
      err.println(message);
    }
  }

  @Override
  public void finished(Statement statement, Duration elapsed) {
    finished(statement instanceof Command, elapsed);
  }

  void finished(boolean isCommand, Duration elapsed) {
    try {
      if (result != null) {
        result.finish();
      }
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (!isCommand) {
      progress("OK");
      String fetched = rows == 0 ? "" : ", Fetched: " + rows + " row(s)";
      progress("Time taken: " + elapsed.toMillis() / 1000.0 + " seconds" + fetched);
    }
    result = null;
    rows = 0;
  }

  @Override
  public void failed(SkepException failure) {
    // Not even hive.cli.errors.ignore goes on when nobody reads the answers.
    if (out.failure() != null) {
      throw failure;
    }
    report(failure);
  }

  /**
   * Shows a failure. The rows that are still in the buffer, so all of a small result, are dropped.
   */
  void report(SkepException failure) {
    report(Failures.render(failure));
    if (logs("DEBUG")) {
      err.print(Throwables.getStackTraceAsString(failure));
    }
  }

  void report(RemoteFailure failure) {
    String message = String.valueOf(failure.getMessage());
    int headline = message.indexOf(FAILED);
    report((headline < 0 ? FAILED + message : message.substring(headline)) + "\n");
  }

  private void report(String text) {
    result = null;
    rows = 0;
    out.awaitReader();
    err.print(text);
  }

  boolean isPipeClosed() {
    IOException failure = out.failure();
    return failure != null && ExitStatus.isClosedPipe(failure);
  }

  private boolean logs(String level) {
    String logger = session.settings().get(LOGGER).toUpperCase(Locale.ROOT);
    return logger.startsWith(level) && logger.contains("CONSOLE");
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
