package dev.skep.web;

import com.google.common.base.Splitter;
import com.google.common.net.HostAndPort;
import com.sun.net.httpserver.HttpServer;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.server.Endpoint;
import dev.skep.server.Server;
import dev.skep.server.Service;
import dev.skep.web.api.Api;
import dev.skep.web.http.Guard;
import dev.skep.web.http.Router;
import java.net.URI;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves the page and its API on a port of their own. */
public final class WebService implements Service {
  static final Setting<String> HOST =
      Setting.ofString("hive.hwi.listen.host", "127.0.0.1")
          .doc("The address on which the web page is served. Beyond loopback it needs TLS.");
  static final Setting<Integer> PORT =
      Endpoint.portSetting("hive.hwi.listen.port", 9999).doc("The port of the web page.");
  static final Setting<String> NAMES =
      Setting.ofString(Guard.NAMES_KEY, "")
          .doc(
              "Further host names, joined by commas, by which browsers may ask for the web page. `localhost` and the address that it listens on need no mention.");

  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final HttpServer http;
  private final URI address;

  private WebService(Server server) {
    Settings settings = server.settings();
    Endpoint endpoint = Endpoint.of(settings, settings.get(HOST), settings.get(PORT), PORT.key());
    http = endpoint.openHttpServer();
    Splitter commas = Splitter.on(',').trimResults().omitEmptyStrings();
    Guard guard = new Guard(commas.splitToList(endpoint.host() + "," + settings.get(NAMES)));
    http.createContext("/", new Router(guard, new Api(server).routes()));
    http.setExecutor(threads);
    http.start();

    boolean isWildcard = http.getAddress().getAddress().isAnyLocalAddress();
    HostAndPort place =
        HostAndPort.fromParts(
            isWildcard ? "localhost" : endpoint.host(), http.getAddress().getPort());
    address = URI.create((endpoint.isSecure() ? "https://" : "http://") + place + "/");
  }

  public static WebService start(Server server) {
    return new WebService(server);
  }

  /** Where a browser on this machine finds the page. */
  public URI address() {
    return address;
  }

  @Override
  public List<String> greeting() {
    return List.of("Web page: " + address);
  }

  /** Scripts that are still running are the server's to end. */
  @Override
  public void close() {
    http.stop(0);
    threads.shutdown();
  }
}
