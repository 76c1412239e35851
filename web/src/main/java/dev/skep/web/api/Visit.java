package dev.skep.web.api;

import static java.net.HttpURLConnection.HTTP_GONE;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;
import static java.util.function.Function.identity;

import dev.skep.core.Notices;
import dev.skep.server.Server;
import dev.skep.server.ServerSession;
import dev.skep.session.Session;
import dev.skep.session.access.Login;
import dev.skep.session.config.Substitution;
import dev.skep.web.http.Refusal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/** One browser that is signed in: its tabs, and a session in which they all browse. */
final class Visit {
  /** Nothing tells us when a tab is closed, so the one that was used longest ago makes room. */
  private static final int MOST_TABS = 16;

  private final Server server;
  private final Login login;

  /** By their sessions' ids, in the order of their last use. */
  private final SequencedMap<String, Tab> tabs = new LinkedHashMap<>(MOST_TABS, 0.75f, true);

  private @Nullable ServerSession browsing;

  Visit(Server server, Login login) {
    this.server = server;
    this.login = login;
  }

  String user() {
    return login.user();
  }

  /** False once the user's password has changed, or the user is gone. */
  boolean isCurrent() {
    return server.isCurrent(login);
  }

  /** For looking at the catalog with the user's grants, whatever the user's tabs are running. */
  synchronized Session browsing() {
    if (browsing == null || !browsing.isOpen()) {
      browsing = server.openSession(login, Map.of());
      // A table's name may look like a variable.
      browsing.inspect(identity()).configure(Substitution.ENABLED.key(), "false", Notices.IGNORED);
    }
    return browsing.inspect(identity());
  }

  /** The tab with this session, or a new one if there is none any more. */
  synchronized Tab connect(String sessionId) {
    return find(sessionId).orElseGet(this::openTab);
  }

  synchronized Tab tab(String sessionId) {
    return find(sessionId)
        .orElseThrow(
            () ->
                new Refusal(
                    HTTP_GONE,
                    "Nothing was run: your session has expired, with its settings, variables and"
                        + " temporary tables. You now have a new one, in the database default."));
  }

  synchronized Run run(String id) {
    return tabs.values().stream()
        .flatMap(tab -> tab.run(id).stream())
        .filter(run -> server.operation(run.operation().id()).isPresent())
        .findFirst()
        .orElseThrow(() -> new Refusal(HTTP_GONE, "The result of this run has expired."));
  }

  synchronized void close() {
    tabs.values().forEach(tab -> tab.session().close());
    tabs.clear();
    if (browsing != null) {
      browsing.close();
    }
  }

  private Optional<Tab> find(String sessionId) {
    tabs.values().removeIf(tab -> !tab.session().isOpen());
    return Optional.ofNullable(tabs.get(sessionId));
  }

  private Tab openTab() {
    if (tabs.size() == MOST_TABS) {
      Tab oldest =
          tabs.values().stream()
              .filter(Tab::isIdle)
              .findFirst()
              .orElseThrow(
                  () ->
                      new Refusal(
                          HTTP_UNAVAILABLE, MOST_TABS + " of your tabs are running scripts"));
      tabs.remove(oldest.id());
      oldest.session().close();
    }
    Tab tab = new Tab(server.openSession(login, Map.of()));
    tabs.put(tab.id(), tab);
    return tab;
  }
}
