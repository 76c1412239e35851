package dev.skep.cli.hive;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import dev.skep.cli.invocation.SiteFiles;
import dev.skep.cli.invocation.TextFiles;
import dev.skep.core.Notices;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.core.secret.Secrets;
import dev.skep.core.setting.Settings;
import dev.skep.core.vector.Batch;
import dev.skep.server.client.JdbcUrl;
import dev.skep.server.client.RemoteFailure;
import dev.skep.server.client.RemoteOperation;
import dev.skep.server.client.RemoteSession;
import dev.skep.session.Environment;
import dev.skep.session.Failures;
import dev.skep.session.Session;
import dev.skep.session.config.Configuration;
import dev.skep.session.config.Substitution;
import dev.skep.syntax.Scripts;
import dev.skep.syntax.tree.Command;
import dev.skep.syntax.tree.Statement;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A session on a server. {@code source}, {@code !} and {@code quit} stay here, and so does a copy
 * of what SET has assigned, which they and the printing of rows depend on.
 */
final class RemoteBackend implements Backend {
  private static final ErrorCode SOURCES_ITSELF =
      ErrorCode.execution("SOURCES_ITSELF", "%s sources itself");

  private static final Pattern COMMAND =
      Pattern.compile("(?i)!|(set(?!\\s+role\\b)|reset|source|quit|exit|dfs|add|list|delete)\\b");
  private static final Pattern REPORT = Pattern.compile("(?i)(show|desc|describe|explain)\\b");
  private static final String NOTICE = "NOTICE: ";

  private final Session here;
  private final Configuration copy;
  private final List<Path> sourced = new ArrayList<>();
  private @Nullable RemoteSession server;
  private volatile @Nullable RemoteOperation running;
  private volatile boolean cancelled;

  RemoteBackend(Environment environment) {
    here = new Session(environment);
    copy = new Configuration(environment.variables(), Map.of());
  }

  @Override
  public void open(Options options, Printer printer) {
    JdbcUrl url =
        JdbcUrl.parse(options.server().orElseThrow()).with(options.settings(), options.variables());
    url.settings().forEach((key, value) -> copy.configure(key, value, printer::notice));
    url.variables().forEach((key, value) -> copy.set("hivevar:" + key, value, Notices.IGNORED));
    server =
        RemoteSession.open(
            url,
            options.user(),
            options.passwordFile().map(file -> TextFiles.password(environment().localPath(file))),
            environment(),
            () -> new Settings(SiteFiles.settings(environment())));
  }

  @Override
  public boolean run(String name, String script, Printer printer) {
    if (sourced.isEmpty()) {
      cancelled = false;
    }
    for (Source source : Scripts.split(name, script)) {
      try {
        if (!runStatement(source, printer)) {
          return false;
        }
      } catch (RemoteFailure failure) {
        if (!goesOnAfterFailure()) {
          throw failure;
        }
        printer.report(failure);
      } catch (SkepException failure) {
        if (!goesOnAfterFailure()) {
          throw failure.at(Span.of(source));
        }
        printer.failed(failure.at(Span.of(source)));
      }
    }
    return true;
  }

  @Override
  public boolean run(Path file, Printer printer) {
    if (sourced.contains(file)) {
      throw SOURCES_ITSELF.of(file);
    }
    Path directory = environment().workingDirectory();
    Path name = file.startsWith(directory) ? directory.relativize(file) : file;
    sourced.add(file);
    try {
      return run(name.toString(), TextFiles.read(file), printer);
    } finally {
      sourced.removeLast();
    }
  }

  @Override
  public List<String> lines(String statement) {
    return requireNonNull(server).lines(statement);
  }

  @Override
  public Environment environment() {
    return here.environment();
  }

  @Override
  public Secrets secrets() {
    return copy.secrets();
  }

  @Override
  public Settings settings() {
    return copy.settings();
  }

  /** It is never used: the server sends its times as text. */
  @Override
  public ZoneId timeZone() {
    return here.timeZone();
  }

  @Override
  public String currentDatabase() {
    return lines("SELECT current_database()").getFirst();
  }

  @Override
  public OptionalDouble progress() {
    RemoteOperation now = running;
    return now == null ? OptionalDouble.empty() : now.progress();
  }

  @Override
  public void cancel() {
    cancelled = true;
    here.cancel();
    Optional.ofNullable(running).ifPresent(RemoteOperation::cancel);
  }

  @Override
  public void close() {
    try (here) {
      if (server != null) {
        server.close();
      }
    }
  }

  private boolean goesOnAfterFailure() {
    return !isCancelled()
        && copy.get("hive.cli.errors.ignore").map(Boolean::parseBoolean).orElse(false);
  }

  private boolean isCancelled() {
    return cancelled || Thread.currentThread().isInterrupted();
  }

  private boolean runStatement(Source source, Printer printer) {
    if (isCancelled()) {
      throw Failures.CANCELLED.of();
    }
    if (!COMMAND.matcher(source.text()).lookingAt()) {
      send(source, false, printer);
      return true;
    }
    switch (new Substitution(copy).parse(source, Notices.IGNORED)) {
      case Command.Quit _ -> {
        return false;
      }
      case Command.RunScript script -> {
        return run(environment().localPath(script.path()), printer);
      }
      case Command.Shell shell ->
          // A semicolon from a variable must not start a statement on this machine's warehouse.
          here.run(
              source.name(), inPlace(source, "!" + shell.command().replace(";", "\\;")), printer);
      case Command.Assign assign -> {
        send(source, true, printer);
        copy.set(assign.key(), assign.value(), Notices.IGNORED);
      }
      case Command.Reset reset -> {
        send(source, true, printer);
        copy.reset(reset.keys());
      }
      case Statement other -> send(source, other instanceof Command, printer);
    }
    return true;
  }

  private void send(Source source, boolean isCommand, Printer printer) {
    Stopwatch time = Stopwatch.createStarted();
    printer.started(source.text(), !REPORT.matcher(source.text()).lookingAt());

    Consumer<String> log =
        line -> {
          if (line.startsWith(NOTICE)) {
            printer.notice(line.substring(NOTICE.length()));
          }
        };
    try (RemoteOperation operation =
        requireNonNull(server).execute(inPlace(source, source.text()))) {
      running = operation;
      if (cancelled) {
        operation.cancel();
      }
      operation.await(log);
      if (!operation.columns().isEmpty()) {
        print(operation, isCommand, printer);
        operation.readLog(log);
      }
    } finally {
      running = null;
    }
    printer.finished(isCommand, time.elapsed());
  }

  /** Puts blanks in front of the text, so that errors give the script's own lines and columns. */
  private static String inPlace(Source place, String text) {
    return "\n".repeat(place.firstLine() - 1) + " ".repeat(place.firstColumn()) + text;
  }

  private static void print(RemoteOperation operation, boolean isCommand, Printer printer) {
    if (isCommand) {
      operation.forEachPage(rows -> rows.forEach(row -> printer.println(row.getFirst())));
    } else {
      Consumer<Batch> result = printer.result(operation.columns());
      operation.forEachPage(rows -> result.accept(Batch.of(operation.columns(), rows)));
    }
  }
}
