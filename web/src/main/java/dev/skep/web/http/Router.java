package dev.skep.web.http;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.skep.core.error.SkepException;
import dev.skep.session.Failures;
import java.io.IOException;
import java.util.Map;

/** Takes each request past the guard to its route or its file, and sends the answer. */
public final class Router implements HttpHandler {
  private static final Map<String, String> SAFETY_HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none';"
              + " frame-ancestors 'none'; require-trusted-types-for 'script'",
          "X-Content-Type-Options",
          "nosniff",
          "Cross-Origin-Opener-Policy",
          "same-origin",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Referrer-Policy",
          "same-origin",
          "Cache-Control",
          "no-store");

  private final Guard guard;
  private final Map<String, Route> routes;

  /** The key of a route is its method and path, such as {@code GET /api/user}. */
  public Router(Guard guard, Map<String, Route> routes) {
    this.guard = guard;
    this.routes = Map.copyOf(routes);
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    Request request = new Request(exchange);
    Response response = answerOrFail(request);
    SAFETY_HEADERS.forEach(exchange.getResponseHeaders()::set);
    response.headers().forEach(exchange.getResponseHeaders()::set);
    boolean hasBody = !request.method().equals("HEAD");
    exchange.sendResponseHeaders(response.status(), hasBody ? 0 : -1);
    if (hasBody) {
      response.body().writeTo(exchange.getResponseBody());
    }
    // Not closed on a failure: the connection drops instead, so half a download never looks whole.
    exchange.close();
  }

  private Response answerOrFail(Request request) {
    try {
      return answer(request);
    } catch (Refusal refusal) {
      return Response.failure(refusal.status(), String.valueOf(refusal.getMessage()));
    } catch (IOException | RuntimeException thrown) {
      SkepException failure = Failures.of(thrown);
      boolean isBug = failure.code().equals(Failures.INTERNAL_ERROR);
      return Response.failure(
          isBug ? HTTP_INTERNAL_ERROR : HTTP_BAD_REQUEST, String.valueOf(failure.getMessage()));
    }
  }

  private Response answer(Request request) throws IOException {
    guard.checkHost(request);
    Route route = routes.get(request.method() + " " + request.path());
    if (route != null) {
      guard.checkOrigin(request);
      return route.answer(request);
    }
    if (request.method().equals("GET") || request.method().equals("HEAD")) {
      return Assets.find(request.path());
    }
    throw new Refusal(HTTP_NOT_FOUND, "There is no such call");
  }
}
