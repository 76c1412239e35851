package dev.skep.web.api;

import static java.util.Map.entry;

import dev.skep.server.Server;
import dev.skep.web.http.Request;
import dev.skep.web.http.Response;
import dev.skep.web.http.Route;
import java.io.IOException;
import java.util.Map;

/** Every call that the page makes. It is the page's own, and may change with each release. */
public final class Api {
  private final SignIns signIns;
  private final History history;
  private final Runs runs;

  private interface Call {
    Response answer(Visit visit, Request request) throws IOException;
  }

  public Api(Server server) {
    signIns = new SignIns(server);
    history = new History(server.environment().home());
    runs = new Runs(history, server.settings());
  }

  public Map<String, Route> routes() {
    return Map.ofEntries(
        entry("POST /api/sign-in", signIns::signIn),
        entry("POST /api/sign-out", signIns::signOut),
        call("GET /api/user", (visit, _) -> Response.json(Map.of("user", visit.user()))),
        call("GET /api/databases", Browsing::databases),
        call("GET /api/tables", Browsing::tables),
        call("GET /api/search", Browsing::search),
        call("GET /api/table", Browsing::table),
        call("GET /api/definition", Browsing::definition),
        call("GET /api/partitions", Browsing::partitions),
        call("GET /api/words", Browsing::words),
        call("GET /api/function", Browsing::function),
        call("POST /api/session", Runs::connect),
        call("POST /api/use", Runs::use),
        call("POST /api/run", runs::start),
        call("GET /api/run", Runs::status),
        call("POST /api/cancel", Runs::cancel),
        call("GET /api/rows", Results::page),
        call("GET /api/plan", Results::plan),
        call("GET /api/history", (visit, _) -> Response.json(history.of(visit.user()))),
        call("POST /api/forget", this::forget),
        // A link cannot send the token. The run's id, which only the page knows, stands in for it.
        entry("GET /download", request -> Results.download(signIns.byCookie(request), request)));
  }

  private Response forget(Visit visit, Request request) throws IOException {
    history.forget(visit.user());
    return Response.nothing();
  }

  private Map.Entry<String, Route> call(String key, Call call) {
    return entry(key, request -> call.answer(signIns.byCookieAndToken(request), request));
  }
}
