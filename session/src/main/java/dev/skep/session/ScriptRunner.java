package dev.skep.session;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.core.setting.Setting;
import dev.skep.session.command.ScriptFile;
import dev.skep.session.config.Substitution;
import dev.skep.session.state.SessionState;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Statement;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Runs the statements of a script, and of the scripts that it sources, one after another. */
final class ScriptRunner {
  private static final Setting<Boolean> IGNORE_ERRORS =
      Setting.ofBoolean("hive.cli.errors.ignore", false)
          .doc("Whether a script goes on after a statement fails. Its exit status is then 0.");

  private static final int MAX_DEPTH = 64;
  private static final ErrorCode SOURCE_TOO_DEEP =
      ErrorCode.execution(
          "SOURCE_TOO_DEEP", "Scripts source each other more than %d deep: does %s source itself?");

  private final SessionState session;
  private final Client client;
  private int depth;
  private boolean quit;
  private volatile boolean cancelled;

  ScriptRunner(SessionState session, Client client) {
    this.session = session;
    this.client = client;
  }

  void run(List<Source> script) {
    for (Source source : script) {
      if (quit) {
        return;
      }
      try {
        runStatement(source);
      } catch (Throwable thrown) {
        SkepException failure =
            cancelled ? Failures.CANCELLED.of().causedBy(thrown) : Failures.of(thrown);
        failure.masking(session.configuration().secrets()::mask);
        if (cancelled || !session.configuration().settings().get(IGNORE_ERRORS)) {
          throw failure.at(Span.of(source));
        }
        client.failed(failure.at(Span.of(source)));
      }
    }
  }

  void run(Statement statement) {
    Dispatcher.run(statement, new StatementContext(session, client), this);
  }

  void runFile(Path file) {
    if (depth == MAX_DEPTH) {
      throw SOURCE_TOO_DEEP.of(MAX_DEPTH, file);
    }
    depth++;
    try {
      run(ScriptFile.statements(file, session.environment()));
    } catch (IOException e) {
      throw Failures.of(e);
    } finally {
      depth--;
    }
  }

  private void runStatement(Source source) {
    if (cancelled) {
      throw Failures.CANCELLED.of();
    }
    long start = System.nanoTime();
    StatementContext context = new StatementContext(session, client);
    Statement statement =
        new Substitution(context.configuration()).parse(source, context.notices());
    client.started(statement);
    Dispatcher.run(statement, context, this);
    client.finished(statement, Duration.ofNanos(System.nanoTime() - start));
  }

  /** Leaves out the rest of this script and of those that sourced it. */
  void quit() {
    quit = true;
  }

  boolean hasQuit() {
    return quit;
  }

  void cancel() {
    cancelled = true;
  }
}
