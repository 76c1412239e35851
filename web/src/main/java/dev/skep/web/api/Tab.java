package dev.skep.web.api;

import static java.net.HttpURLConnection.HTTP_CONFLICT;

import dev.skep.server.ServerSession;
import dev.skep.web.http.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** A tab of a browser. Each has its own session, so that USE in one moves no other. */
final class Tab {
  /** Enough that neither a plan nor the next query ends a download. */
  private static final int KEPT_RUNS = 4;

  private final ServerSession session;
  private final Deque<Run> runs = new ArrayDeque<>();

  Tab(ServerSession session) {
    this.session = session;
  }

  String id() {
    return session.id().toString();
  }

  ServerSession session() {
    return session;
  }

  synchronized Run start(String script, int linesAdded) {
    checkIdle();
    if (runs.size() == KEPT_RUNS) {
      runs.removeFirst().operation().close();
    }
    runs.addLast(new Run(session.submit(script), linesAdded));
    return runs.getLast();
  }

  synchronized Optional<Run> run(String id) {
    return runs.stream().filter(run -> run.id().equals(id)).findFirst();
  }

  synchronized boolean isIdle() {
    return runs.isEmpty() || runs.getLast().operation().status().state().isDone();
  }

  void checkIdle() {
    if (!isIdle()) {
      throw new Refusal(HTTP_CONFLICT, "This session is still running a script");
    }
  }
}
