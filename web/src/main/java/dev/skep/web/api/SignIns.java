package dev.skep.web.api;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.skep.core.error.SkepException;
import dev.skep.server.Server;
import dev.skep.web.http.Refusal;
import dev.skep.web.http.Request;
import dev.skep.web.http.Response;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Map;

/**
 * Knows which browser is signed in as whom. Each gets two secrets. One is a cookie, which scripts
 * cannot read. Browsers send that to every port of the host, and along with forged requests, so the
 * other is a token that the page keeps and puts into a header.
 */
final class SignIns {
  private static final String TOKEN_HEADER = "X-Skep-Token";
  private static final Duration LONGEST_PAUSE = Duration.ofHours(12);
  private static final int MOST = 10_000;

  private final SecureRandom random = new SecureRandom();
  private final Server server;

  /** By cookie. The sessions of those that drop out expire on the server. */
  private final Cache<String, SignIn> all =
      CacheBuilder.newBuilder().expireAfterAccess(LONGEST_PAUSE).maximumSize(MOST).build();

  private record SignIn(String token, Visit visit) {}

  record Credentials(String user, String password) {}

  SignIns(Server server) {
    this.server = server;
  }

  Response signIn(Request request) throws IOException {
    // A form on another site can set no header, so it cannot sign its visitor in as somebody else.
    if (request.header(TOKEN_HEADER).isEmpty()) {
      throw new Refusal(HTTP_FORBIDDEN, "The header " + TOKEN_HEADER + " is missing");
    }
    Credentials credentials = request.body(Credentials.class, 8);
    Visit visit;
    try {
      visit = new Visit(server, server.logIn(credentials.user(), credentials.password()));
    } catch (SkepException failure) {
      throw new Refusal(HTTP_UNAUTHORIZED, String.valueOf(failure.getMessage()));
    }
    String cookie = secret();
    String token = secret();
    all.put(cookie, new SignIn(token, visit));
    return withCookie(Response.json(Map.of("token", token)), cookie, request);
  }

  Response signOut(Request request) {
    Visit visit = byCookieAndToken(request);
    all.invalidate(cookieOf(request));
    visit.close();
    return withCookie(Response.nothing(), "; Max-Age=0", request);
  }

  Visit byCookieAndToken(Request request) {
    SignIn signIn = find(request);
    byte[] given = request.header(TOKEN_HEADER).orElse("").getBytes(UTF_8);
    if (!MessageDigest.isEqual(given, signIn.token().getBytes(UTF_8))) {
      throw signedOut();
    }
    return signIn.visit();
  }

  Visit byCookie(Request request) {
    return find(request).visit();
  }

  private SignIn find(Request request) {
    SignIn signIn = all.getIfPresent(cookieOf(request));
    if (signIn == null) {
      throw signedOut();
    }
    if (!signIn.visit().isCurrent()) {
      all.invalidate(cookieOf(request));
      signIn.visit().close();
      throw signedOut();
    }
    return signIn;
  }

  private static Refusal signedOut() {
    return new Refusal(HTTP_UNAUTHORIZED, "You are not signed in");
  }

  private static String cookieOf(Request request) {
    return request.cookie(cookieName(request)).orElse("");
  }

  private static Response withCookie(Response response, String value, Request request) {
    String attributes =
        "; Path=/; HttpOnly; SameSite=Strict" + (request.isSecure() ? "; Secure" : "");
    return response.withHeader("Set-Cookie", cookieName(request) + "=" + value + attributes);
  }

  /** With one name for all, two servers on a machine would sign each other's users out. */
  private static String cookieName(Request request) {
    return "skep-" + request.localPort();
  }

  private String secret() {
    byte[] bytes = new byte[32];
    random.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }
}
