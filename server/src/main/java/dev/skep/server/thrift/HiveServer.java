package dev.skep.server.thrift;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.net.HostAndPort;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.server.Endpoint;
import dev.skep.server.Server;
import dev.skep.server.Service;
import dev.skep.session.Failures;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hive.service.rpc.thrift.TCLIService;

/** Listens for HiveServer2's clients, and gives each connection a thread. */
public final class HiveServer implements Service {
  /** A connection that has not logged in by then is taking a place from one that would. */
  private static final int LOGIN_SECONDS = 60;

  private final Server server;
  private final Handles handles;
  private final List<Port> ports = new ArrayList<>();
  private final Set<Connection> connections = ConcurrentHashMap.newKeySet();

  private record Port(Endpoint endpoint, ServerSocket socket, boolean forHttp) {}

  private HiveServer(Server server) {
    this.server = server;
    handles = new Handles(server);
  }

  public static HiveServer start(Server server) {
    HiveServer service = new HiveServer(server);
    ThriftSettings.Transport transport = server.settings().get(ThriftSettings.TRANSPORT);
    try {
      if (transport != ThriftSettings.Transport.HTTP) {
        service.listen(ThriftSettings.PORT);
      }
      if (transport != ThriftSettings.Transport.BINARY) {
        service.listen(ThriftSettings.HTTP_PORT);
      }
      return service;
    } catch (RuntimeException e) {
      service.close();
      throw e;
    }
  }

  /** The protocol's calls with no socket in between, as {@code jdbc:hive2://} gives them. */
  public static TCLIService.Iface embedded(Server server) {
    return new Calls(server, new Handles(server), Caller.inThisProcess(server));
  }

  /** The first of its ports. */
  public int port() {
    return ports.getFirst().socket().getLocalPort();
  }

  /** The JDBC address of the first of its ports. */
  public String url() {
    return url(ports.getFirst());
  }

  /** How the usual clients connect as the warehouse's owner. */
  public List<String> examples() {
    Port port = ports.getFirst();
    String host = port.endpoint().host();
    String owner = server.owner();
    String python = "host=\"%s\", port=%d, password=...".formatted(host, port());
    boolean secure = port.endpoint().isSecure();
    List<String> examples = new ArrayList<>();
    examples.add(
        port.endpoint().isLoopback() && !secure
            ? "skep -h %s -p %d".formatted(host, port())
            : "skep -h '%s' --user %s --password-file FILE".formatted(url(), owner));
    examples.add("beeline -u '%s' -n %s -w %s".formatted(url(), owner, server.passwordFile()));
    // PyHive's own sockets have no TLS.
    if (!secure) {
      examples.add(
          "pyhive.hive.connect(%s, username=\"%s\", auth=\"CUSTOM\")".formatted(python, owner));
    }
    examples.add(
        "impala.dbapi.connect(%s, user=\"%s\", auth_mechanism=\"PLAIN\"%s)"
            .formatted(python, owner, secure ? ", use_ssl=True" : ""));
    return examples;
  }

  @Override
  public List<String> greeting() {
    return ports.stream().map(port -> "HiveServer2: " + url(port)).toList();
  }

  @Override
  public void close() {
    try {
      for (Port port : ports) {
        port.socket().close();
      }
    } catch (IOException e) {
      throw Failures.of(e);
    } finally {
      connections.forEach(Connection::close);
    }
  }

  private static String url(Port port) {
    return "jdbc:hive2://"
        + HostAndPort.fromParts(port.endpoint().host(), port.socket().getLocalPort())
        + "/default"
        + (port.forHttp() ? ";transportMode=http;httpPath=cliservice" : "")
        + (port.endpoint().isSecure() ? ";ssl=true" : "");
  }

  private void listen(Setting<Integer> number) {
    Settings settings = server.settings();
    Endpoint endpoint =
        Endpoint.of(
            settings, settings.get(ThriftSettings.HOST), settings.get(number), number.key());
    ServerSocket socket = endpoint.openSocket();
    ports.add(new Port(endpoint, socket, number.equals(ThriftSettings.HTTP_PORT)));
    Thread.ofPlatform().daemon().name("skep-accept").start(() -> acceptAll(socket));
  }

  private void acceptAll(ServerSocket listener) {
    while (!listener.isClosed()) {
      try {
        serve(listener.accept());
      } catch (IOException | OutOfMemoryError _) {
        // The process is out of files or memory for the moment, or the listener has been closed.
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(100));
      }
    }
  }

  private void serve(Socket socket) throws IOException {
    if (connections.size() >= server.settings().get(ThriftSettings.MAX_CONNECTIONS)) {
      socket.close();
      return;
    }
    Connection connection = new Connection(server, handles, socket);
    connections.add(connection);
    CompletableFuture<Boolean> ended = new CompletableFuture<>();
    var _ =
        ended
            .completeOnTimeout(false, LOGIN_SECONDS, SECONDS)
            .thenRunAsync(connection::closeUnlessLoggedIn);
    Thread.ofPlatform()
        .daemon()
        .name("skep-connection")
        .start(
            () -> {
              try {
                connection.serve();
              } finally {
                connections.remove(connection);
                ended.complete(true);
              }
            });
  }
}
