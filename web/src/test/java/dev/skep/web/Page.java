package dev.skep.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.skep.web.http.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Map;

/** Calls the API as the page does. */
record Page(URI address, Map<String, String> headers, String session) {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  record Answer(int status, HttpHeaders headers, String body) {
    JsonNode json() {
      assertThat(status).as(body).isEqualTo(200);
      try {
        return Json.MAPPER.readTree(body);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    String header(String name) {
      return headers.firstValue(name).orElseThrow();
    }
  }

  static Page of(URI address) {
    return new Page(address, Map.of("X-Skep-Token", "none"), "");
  }

  static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8);
  }

  Page with(String header, String value) {
    Map<String, String> all = new HashMap<>(headers);
    all.put(header, value);
    return new Page(address, all, session);
  }

  Page without(String header) {
    Map<String, String> all = new HashMap<>(headers);
    all.remove(header);
    return new Page(address, all, session);
  }

  Answer trySignIn(String user, String password) {
    return post("api/sign-in", Map.of("user", user, "password", password));
  }

  Page signIn(String user, String password) {
    Answer answer = trySignIn(user, password);
    return with("X-Skep-Token", answer.json().get("token").asText())
        .with("Cookie", answer.header("Set-Cookie").split(";")[0])
        .newTab();
  }

  Page newTab() {
    return new Page(address, headers, post("api/session?session=", "").json().get("id").asText());
  }

  Answer submit(String script, boolean explain) {
    return post("api/run?session=" + session, Map.of("script", script, "explain", explain));
  }

  /** Gives the run's id. */
  String start(String script) {
    return submit(script, false).json().get("id").asText();
  }

  /** Gives the run's last status. */
  JsonNode await(String run) {
    while (true) {
      JsonNode status = get("api/run?logged=0&run=" + run).json();
      if (status.get("done").asBoolean()) {
        return status;
      }
    }
  }

  /** Runs a script that must succeed, and gives the run's id. */
  String run(String script) {
    String run = start(script);
    JsonNode status = await(run);
    assertThat(status.get("state").asText()).as(status.toString()).isEqualTo("FINISHED");
    return run;
  }

  String rows(String script) {
    return get("api/rows?from=0&count=100&run=" + run(script)).json().toString();
  }

  Answer get(String path) {
    return send(HttpRequest.newBuilder(URI.create(address + path)));
  }

  /** A string is sent as it is, and anything else as JSON. */
  Answer post(String path, Object body) {
    String text = body instanceof String plain ? plain : Json.MAPPER.valueToTree(body).toString();
    return send(
        HttpRequest.newBuilder(URI.create(address + path))
            .POST(HttpRequest.BodyPublishers.ofString(text)));
  }

  private Answer send(HttpRequest.Builder request) {
    headers.forEach(request::header);
    HttpResponse<String> response =
        CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
    return new Answer(response.statusCode(), response.headers(), response.body());
  }
}
