package dev.skep.web.api;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;

import dev.skep.core.error.SkepException;
import dev.skep.core.secret.Secrets;
import dev.skep.core.setting.Settings;
import dev.skep.server.Operation;
import dev.skep.server.State;
import dev.skep.server.Status;
import dev.skep.session.Failures;
import dev.skep.syntax.Scripts;
import dev.skep.web.http.Refusal;
import dev.skep.web.http.Request;
import dev.skep.web.http.Response;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The calls that start scripts, follow them and stop them. */
final class Runs {
  private static final int LARGEST_SCRIPT_KB = 16 * 1024;

  /** A call for the status returns as soon as the run is done, or else after this long. */
  private static final Duration POLL = Duration.ofMillis(300);

  private final History history;
  private final Secrets secrets;

  record Submission(String script, boolean explain) {}

  record Progress(
      State state,
      boolean done,
      double progress,
      long millis,
      String database,
      List<String> log,
      @Nullable Failure failure,
      Results.@Nullable Shape result) {}

  /** The report is what the command line would print. */
  record Failure(
      String code,
      String message,
      @Nullable String suggestion,
      @Nullable Place place,
      String report) {}

  /** Lines count from 1 and columns from 0, within the text that the page sent. */
  record Place(int line, int column, String text) {}

  Runs(History history, Settings settings) {
    this.history = history;
    secrets = settings.secrets();
  }

  static Response connect(Visit visit, Request request) {
    return describe(visit.connect(request.parameter("session")));
  }

  static Response use(Visit visit, Request request) {
    Tab tab = visit.tab(request.parameter("session"));
    tab.checkIdle();
    tab.session().inspect(session -> session).use(request.parameter("database"));
    return describe(tab);
  }

  Response start(Visit visit, Request request) throws IOException {
    Submission submission = request.body(Submission.class, LARGEST_SCRIPT_KB);
    Tab tab = visit.tab(request.parameter("session"));
    String database = tab.session().currentDatabase();
    Run run;
    if (submission.explain()) {
      run = tab.start(explanation(submission.script()), 1);
    } else {
      run = tab.start(submission.script(), 0);
      history.addWhenDone(
          visit.user(), secrets.redact(submission.script()), database, run.operation());
    }
    return Response.json(Map.of("id", run.id()));
  }

  static Response status(Visit visit, Request request) {
    Run run = visit.run(request.parameter("run"));
    int logged = (int) request.number("logged", Integer.MAX_VALUE);
    Operation operation = run.operation();
    Status status = operation.await(POLL);
    return Response.json(
        new Progress(
            status.state(),
            status.state().isDone(),
            operation.progress().orElse(0),
            Run.millis(status),
            operation.session().currentDatabase(),
            operation.log(logged),
            status.failure() == null ? null : describe(status.failure(), run),
            status.state() == State.FINISHED
                ? operation.result().map(Results::shape).orElse(null)
                : null));
  }

  static Response cancel(Visit visit, Request request) {
    visit.run(request.parameter("run")).operation().cancel();
    return Response.nothing();
  }

  /** A second statement would not be explained but run. */
  private static String explanation(String statement) {
    String script = "EXPLAIN FORMATTED\n" + statement;
    if (Scripts.split("", script).size() != 1) {
      throw new Refusal(HTTP_BAD_REQUEST, "Explain takes one statement. Put the cursor in it.");
    }
    return script;
  }

  private static Response describe(Tab tab) {
    return Response.json(Map.of("id", tab.id(), "database", tab.session().currentDatabase()));
  }

  private static Failure describe(SkepException failure, Run run) {
    // A place in a sourced file is not in the editor.
    Place place =
        failure
            .span()
            .filter(span -> span.source().name().isEmpty() && span.line() > run.linesAdded())
            .map(span -> new Place(span.line() - run.linesAdded(), span.column(), span.text()))
            .orElse(null);
    return new Failure(
        failure.code().name(),
        String.valueOf(failure.getMessage()),
        failure.suggestion().orElse(null),
        place,
        Failures.render(failure));
  }
}
