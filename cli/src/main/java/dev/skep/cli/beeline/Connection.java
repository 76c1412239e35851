package dev.skep.cli.beeline;

import com.google.common.base.Stopwatch;
import dev.skep.cli.invocation.SiteFiles;
import dev.skep.cli.invocation.Streams;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.server.client.JdbcUrl;
import dev.skep.server.client.RemoteFailure;
import dev.skep.server.client.RemoteOperation;
import dev.skep.server.client.RemoteSession;
import dev.skep.session.Environment;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Beeline's current connection, which runs statements and prints what they give. */
final class Connection implements AutoCloseable {
  private static final ErrorCode NO_CONNECTION =
      ErrorCode.execution("NO_CONNECTION", "No current connection");

  private final Arguments arguments;
  private final Environment environment;
  private final Streams streams;

  private @Nullable Target target;
  private @Nullable RemoteSession session;
  private volatile @Nullable RemoteOperation running;

  /** What {@code !connect} was given. */
  record Target(String url, Optional<String> user, Optional<String> password) {}

  Connection(Arguments arguments, Environment environment, Streams streams) {
    this.arguments = arguments;
    this.environment = environment;
    this.streams = streams;
  }

  void connect(Target next) {
    close();
    target = next;
    JdbcUrl url = JdbcUrl.parse(next.url()).with(arguments.settings(), arguments.variables());
    info("Connecting to " + url);
    session =
        RemoteSession.open(
            url,
            next.user(),
            next.password(),
            environment,
            () -> new Settings(SiteFiles.settings(environment)));
  }

  void reconnect() {
    connect(Optional.ofNullable(target).orElseThrow(NO_CONNECTION::of));
  }

  String prompt() {
    return session == null || target == null
        ? "beeline> "
        : "0: " + JdbcUrl.parse(target.url()) + "> ";
  }

  /** Starts an operation, and prints its log and its result. */
  void print(Function<RemoteSession, RemoteOperation> start) {
    RemoteSession open = session();
    Stopwatch time = Stopwatch.createStarted();
    Consumer<String> log = line -> say(line, line.startsWith("NOTICE: "));
    try (RemoteOperation operation = start.apply(open)) {
      running = operation;
      operation.await(log);
      String outcome =
          operation.columns().isEmpty()
              ? rows(operation.rowsWritten()) + " affected"
              : rows(printRows(operation)) + " selected";
      operation.readLog(log);
      boolean timed = arguments.preferences().isOn("showElapsedTime");
      info(outcome + (timed ? " (" + time.elapsed().toMillis() / 1000.0 + " seconds)" : ""));
    } finally {
      running = null;
    }
  }

  /** The value of a variable or a setting, under the name that SET takes. */
  Optional<String> valueOf(String name) {
    try {
      String shown = String.join("\n", session().lines("SET " + name));
      return Optional.of(shown.substring(shown.indexOf("=") + 1));
    } catch (RemoteFailure _) {
      return Optional.empty();
    }
  }

  void info(String message) {
    say(message, false);
  }

  /** Any thread may call. */
  void cancel() {
    Optional.ofNullable(running).ifPresent(RemoteOperation::cancel);
  }

  @Override
  public void close() {
    if (session != null) {
      session.close();
      session = null;
    }
  }

  /** Where a cluster's Beeline would find its default server, this one has the local warehouse. */
  private RemoteSession session() {
    if (target == null) {
      connect(new Target("jdbc:hive2://", Optional.empty(), Optional.empty()));
    }
    return Optional.ofNullable(session).orElseThrow(NO_CONNECTION::of);
  }

  private long printRows(RemoteOperation operation) {
    StringWriter text = new StringWriter();
    ResultPrinter printer =
        new ResultPrinter(operation.columns(), arguments.preferences(), new PrintWriter(text));
    operation.forEachPage(
        rows -> {
          rows.forEach(printer::print);
          emit(text);
        });
    long count = printer.finish();
    emit(text);
    return count;
  }

  /** A {@link PrintWriter} on the stream itself would hide a closed pipe or a full disk. */
  private void emit(StringWriter text) {
    streams.print(text.toString());
    text.getBuffer().setLength(0);
  }

  private void say(String message, boolean evenIfSilent) {
    if (evenIfSilent || !arguments.preferences().isOn("silent")) {
      streams.err().println(message);
    }
  }

  private static String rows(long count) {
    return count <= 0 ? "No rows" : count == 1 ? "1 row" : "%,d rows".formatted(count);
  }
}
