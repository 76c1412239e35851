package dev.skep.web;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.skep.core.setting.Settings;
import dev.skep.server.Server;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import dev.skep.session.access.Accounts;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A server with its page, on a fresh warehouse, for the tests of one class. */
final class Site implements BeforeAllCallback, AfterAllCallback {
  static final String OWNER = "olga";

  private Path home;
  private Server server;
  private WebService web;
  private String password;

  static Environment environment(Path home) {
    return new Environment(OWNER, System.getenv(), home, home, Clock.systemUTC());
  }

  @Override
  public void beforeAll(ExtensionContext context) throws IOException {
    home = Files.createTempDirectory("skep-web");
    Map<String, String> settings =
        Map.of("hive.hwi.listen.port", "0", "skep.web.host.names", "other.name, warehouse.example");
    server = Server.start(environment(home), new Settings(settings));
    web = WebService.start(server);
    password = Files.readString(server.passwordFile()).strip();
  }

  @Override
  public void afterAll(ExtensionContext context) throws IOException {
    web.close();
    server.close();
    MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
  }

  Server server() {
    return server;
  }

  URI address() {
    return web.address();
  }

  String password() {
    return password;
  }

  Page stranger() {
    return Page.of(address());
  }

  Page owner() {
    return stranger().signIn(OWNER, password);
  }

  /** Adds a user who has no grants, and signs them in. */
  Page newUser(String name) {
    manage(
        accounts -> {
          accounts.add(name);
          accounts.setPassword(name, "password of " + name);
        });
    return stranger().signIn(name, "password of " + name);
  }

  void manage(Consumer<Accounts> change) {
    try (Session session = new Session(server.environment())) {
      change.accept(session.accounts());
    }
  }
}
