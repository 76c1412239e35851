package dev.skep.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.setting.Settings;
import dev.skep.server.Server;
import dev.skep.web.api.Api;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest {
  @RegisterExtension static final Site SITE = new Site();

  @Test
  void everyCallButSigningInNeedsASignIn() {
    Page stranger = SITE.stranger();
    assertThat(new Api(SITE.server()).routes().keySet())
        .filteredOn(route -> !route.equals("POST /api/sign-in"))
        .hasSizeGreaterThan(15)
        .allSatisfy(
            route -> {
              String path = route.substring(route.indexOf('/') + 1);
              Page.Answer answer =
                  route.startsWith("GET") ? stranger.get(path) : stranger.post(path, "");
              assertThat(answer.status()).as(route).isEqualTo(401);
            });
  }

  @Test
  void aWrongPasswordGetsNoCookie() {
    Page.Answer answer = SITE.stranger().trySignIn(Site.OWNER, "guess");
    assertThat(answer.status()).isEqualTo(401);
    assertThat(answer.headers().firstValue("Set-Cookie")).isEmpty();
  }

  @Test
  void theCookieIsKeptFromScriptsAndOtherSites() {
    assertThat(SITE.stranger().trySignIn(Site.OWNER, SITE.password()).header("Set-Cookie"))
        .endsWith("; HttpOnly; SameSite=Strict");
    Page behindProxy = SITE.stranger().with("Origin", "https://" + SITE.address().getAuthority());
    assertThat(behindProxy.trySignIn(Site.OWNER, SITE.password()).header("Set-Cookie"))
        .endsWith("; Secure");
  }

  @Test
  void neitherTheCookieNorTheTokenIsEnough() {
    Page owner = SITE.owner();
    String otherToken = SITE.owner().headers().get("X-Skep-Token");
    assertThat(owner.get("api/user").status()).isEqualTo(200);
    assertThat(owner.without("Cookie").get("api/user").status()).isEqualTo(401);
    assertThat(owner.without("X-Skep-Token").get("api/user").status()).isEqualTo(401);
    assertThat(owner.with("X-Skep-Token", otherToken).get("api/user").status()).isEqualTo(401);
  }

  @Test
  void aPlainFormCannotSignIn() {
    Page form = SITE.stranger().without("X-Skep-Token");
    assertThat(form.trySignIn(Site.OWNER, SITE.password()).status()).isEqualTo(403);
  }

  @Test
  void signingOutEndsTheSignInOnTheServer() {
    Page owner = SITE.owner();
    assertThat(owner.post("api/sign-out", "").header("Set-Cookie")).contains("Max-Age=0");
    assertThat(owner.get("api/user").status()).isEqualTo(401);
  }

  @ParameterizedTest
  @CsvSource({
    "Origin, http://other.example",
    "Origin, http://127.0.0.1:1",
    "Origin, null",
    "Sec-Fetch-Site, cross-site",
    "Sec-Fetch-Site, same-site"
  })
  void otherSitesMayLinkToThePageButNotCallIt(String header, String value) {
    Page forged = SITE.owner().with(header, value);
    assertThat(forged.submit("CREATE DATABASE forged", false).status()).isEqualTo(403);
    assertThat(forged.get("api/databases").status()).isEqualTo(403);
    assertThat(forged.get("").status()).isEqualTo(200);
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:8080, 200",
    "127.0.0.1, 200",
    "[::1]:9999, 200",
    "Warehouse.example:443, 200",
    "other.example, 403",
    "localhost.other.example, 403",
    "127.0.0.1.other.example, 403",
    "192.0.2.1, 403",
    "localhost:x, 403",
    "'', 403"
  })
  void onlyOurOwnNamesAreServed(String host, int status) throws IOException {
    try (Socket socket = new Socket(SITE.address().getHost(), SITE.address().getPort())) {
      socket
          .getOutputStream()
          .write(("GET / HTTP/1.1\r\nHost: " + host + "\r\n\r\n").getBytes(US_ASCII));
      BufferedReader in =
          new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
      assertThat(in.readLine()).startsWith("HTTP/1.1 " + status);
    }
  }

  @Test
  void thePageMayLoadOnlyItsOwnFiles() {
    Page.Answer page = SITE.stranger().get("");
    assertThat(page.header("Content-Security-Policy"))
        .contains("default-src 'self';", "object-src 'none'", "frame-ancestors 'none'")
        .doesNotContain("unsafe", "http", "*");
    assertThat(page.header("X-Content-Type-Options")).isEqualTo("nosniff");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"js/main.js", "codemirror/lib/codemirror.js", "chart.js/dist/chart.umd.min.js"})
  void scriptsAreServed(String path) {
    assertThat(SITE.stranger().get(path).header("Content-Type")).startsWith("text/javascript");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"js/../index.html", "js/%2e%2e/index.html", "js/", "codemirror/package.json"})
  void nothingElseIsServed(String path) {
    assertThat(SITE.stranger().get(path).status()).isEqualTo(404);
  }

  @Test
  void aLargeBodyIsRefused() {
    assertThat(SITE.stranger().trySignIn(Site.OWNER, "x".repeat(9000)).status()).isEqualTo(413);
    Page owner = SITE.owner();
    assertThat(owner.submit(" ".repeat(16 << 20), false).status()).isEqualTo(413);
    assertThat(owner.submit(" ".repeat(15 << 20) + "USE default", true).status()).isEqualTo(200);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "null", "[]", "{\"user\":\"a\"}", "{\"user\":\"a\",\"password\":hunter2}"})
  void aMalformedBodyIsRefusedAndNotQuoted(String body) {
    Page.Answer answer = SITE.stranger().post("api/sign-in", body);
    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.body()).doesNotContain("hunter2");
  }

  @Test
  void beyondLoopbackThePageNeedsTls(@TempDir Path home) {
    Settings settings = Settings.DEFAULTS.with("hive.hwi.listen.host", "0.0.0.0");
    try (Server server = Server.embedded(Site.environment(home), settings)) {
      assertThatThrownBy(() -> WebService.start(server))
          .hasMessageContaining("hive.server2.use.SSL");
    }
  }
}
