package dev.skep.server.thrift;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.server.Server;
import dev.skep.server.ServerSession;
import dev.skep.session.access.AccessErrors;
import dev.skep.session.access.Login;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who is at the other end of one connection, and the sessions that they have opened over it. */
final class Caller {
  private static final String HOW_TO_LOG_IN =
      "JDBC: ;user=NAME;password=PASSWORD in the URL. Beeline: -n NAME -w FILE. PyHive:"
          + " auth=\"CUSTOM\", username=NAME, password=PASSWORD. impyla: auth_mechanism=\"PLAIN\","
          + " user=NAME, password=PASSWORD. The password of the warehouse's owner is in"
          + " $SKEP_HOME/password on the server.";

  private static final ErrorCode NO_PASSWORD =
      ErrorCode.execution("NO_PASSWORD", "This server needs a user name and a password. %s")
          .withSqlState("28000");

  /** Enough for any OpenSession, and little enough that strangers cannot fill the heap. */
  private static final int MOST_BYTES_BEFORE_LOGIN = 256 << 10;

  private final Server server;
  private final boolean local;
  private final List<ServerSession> sessions = new ArrayList<>();
  private volatile @Nullable Login login;

  private Caller(Server server, boolean local) {
    this.server = server;
    this.local = local;
  }

  static Caller overNetwork(Server server) {
    return new Caller(server, false);
  }

  /** The warehouse's owner, who needs no password. */
  static Caller inThisProcess(Server server) {
    return new Caller(server, true);
  }

  void logIn(@Nullable String user, @Nullable String password) {
    if (user == null || password == null || password.isEmpty()) {
      throw NO_PASSWORD.of(HOW_TO_LOG_IN);
    }
    try {
      login = server.logIn(user, password);
    } catch (SkepException failure) {
      // Clients that are given no password make one up, so a wrong one gets the advice too.
      throw failure.code().equals(Server.LOGIN_FAILED)
          ? Server.LOGIN_FAILED.of(". " + HOW_TO_LOG_IN)
          : failure;
    }
  }

  boolean isLoggedIn() {
    return local || login != null;
  }

  String user() {
    return local ? server.owner() : login().user();
  }

  private Login login() {
    Login known = login;
    if (known == null) {
      throw NO_PASSWORD.of(HOW_TO_LOG_IN);
    }
    if (!server.isCurrent(known)) {
      throw AccessErrors.LOGIN_ENDED.of(known.user());
    }
    return known;
  }

  /** The size of the largest call that is taken from this caller. */
  int mostBytes() {
    int most = server.settings().get(ThriftSettings.MAX_MESSAGE_BYTES);
    return isLoggedIn() ? most : Math.min(most, MOST_BYTES_BEFORE_LOGIN);
  }

  ServerSession openSession(Map<String, String> configuration) {
    ServerSession session =
        local ? server.openLocalSession(configuration) : server.openSession(login(), configuration);
    sessions.removeIf(earlier -> !earlier.isOpen());
    sessions.add(session);
    return session;
  }

  void closeSessions() {
    sessions.forEach(ServerSession::close);
  }
}
