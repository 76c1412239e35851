package dev.skep.cli.command;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.cli.invocation.SiteFiles;
import dev.skep.cli.invocation.Streams;
import dev.skep.core.part.Part;
import dev.skep.core.setting.Settings;
import dev.skep.server.Server;
import dev.skep.server.Service;
import dev.skep.server.ServiceProvider;
import dev.skep.server.thrift.HiveServer;
import dev.skep.session.Environment;
import dev.skep.session.config.Configuration;
import dev.skep.web.WebService;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code skep serve}, and {@code --service} for one of its services alone. */
@Command(
    name = "serve",
    description = "Serves the warehouse to HiveServer2's clients and to browsers, until stopped.")
final class ServeCommand extends Subcommand {
  private static final Part METASTORE = new Part("metastore");

  /** What can be served, with the settings that {@code --host} and {@code --port} stand for. */
  enum Kind {
    HIVESERVER2("hive.server2.thrift.bind.host", "hive.server2.thrift.port"),
    HWI("hive.hwi.listen.host", "hive.hwi.listen.port"),
    METASTORE("hive.metastore.thrift.bind.host", "hive.metastore.port");

    private final String hostKey;
    private final String portKey;

    Kind(String hostKey, String portKey) {
      this.hostKey = hostKey;
      this.portKey = portKey;
    }
  }

  @Option(names = "--host", paramLabel = "HOST", description = "Listen here (localhost).")
  @Nullable String host;

  @Option(
      names = {"-p", "--port"},
      paramLabel = "PORT",
      description = "HiveServer2's port (10000), or that of the one --service.")
  @Nullable Integer port;

  @Option(names = "--web-port", paramLabel = "PORT", description = "The web page's port.")
  @Nullable Integer webPort;

  @Option(
      names = "--metastore",
      description = "Also run the metastore service, which has no login.")
  boolean withMetastore;

  @Option(
      names = "--hiveconf",
      paramLabel = "KEY=VALUE",
      description = "Set a setting, for the server and all of its sessions.")
  List<String> assignments = new ArrayList<>();

  private final List<Kind> kinds;
  private final List<Service> services = new ArrayList<>();
  private @Nullable Server server;

  ServeCommand(Environment environment, Streams streams, Kind... kinds) {
    super(environment, streams);
    this.kinds = new ArrayList<>(List.of(kinds));
  }

  /** Serves until this thread is interrupted, as a signal does. */
  @Override
  public Integer call() {
    CountDownLatch stopped = new CountDownLatch(1);
    // A signal gives other commands a few seconds, and a server as long as its writes need.
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> Uninterruptibles.awaitUninterruptibly(stopped)));
    try {
      start(settings());
      streams.print(greeting());
      Thread.sleep(Long.MAX_VALUE);
    } catch (InterruptedException _) {
      streams.println("Stopping, once the writes that are running have finished.");
    } finally {
      try {
        stop();
      } finally {
        stopped.countDown();
      }
    }
    return 0;
  }

  private Settings settings() {
    Map<String, String> given = SiteFiles.settings(environment, assignments);
    if (host != null) {
      // Not the metastore beside the others: it has no login, so it leaves loopback only by name.
      for (Kind kind : kinds) {
        given.put(kind.hostKey, host);
      }
    }
    if (port != null) {
      given.put(kinds.getFirst().portKey, port.toString());
    }
    if (webPort != null) {
      given.put(Kind.HWI.portKey, webPort.toString());
    }
    Configuration checked = new Configuration(environment.variables(), Map.of());
    given.forEach((key, value) -> checked.configure(key, value, streams::notice));
    return checked.settings();
  }

  private void start(Settings settings) {
    if (withMetastore && !kinds.contains(Kind.METASTORE)) {
      kinds.add(Kind.METASTORE);
    }
    for (Kind kind : kinds) {
      services.add(
          switch (kind) {
            case HIVESERVER2 -> HiveServer.start(server(settings));
            case HWI -> WebService.start(server(settings));
            case METASTORE -> METASTORE.load(ServiceProvider.class).start(environment, settings);
          });
    }
  }

  private Server server(Settings settings) {
    if (server == null) {
      server = Server.start(environment, settings);
    }
    return server;
  }

  private String greeting() {
    List<String> lines = new ArrayList<>();
    lines.add("Skep is serving " + environment.home());
    services.forEach(service -> service.greeting().forEach(line -> lines.add("  " + line)));
    if (server != null) {
      lines.add("");
      lines.add(
          Files.exists(server.passwordFile())
              ? "Log in as %s, with the password in %s"
                  .formatted(server.owner(), server.passwordFile())
              : "Log in as %s, with the password that 'skep user' gave it."
                  .formatted(server.owner()));
      for (Service service : services) {
        if (service instanceof HiveServer hive) {
          hive.examples().forEach(line -> lines.add("  " + line));
        }
      }
      lines.add("'skep user --help' tells how to add users.");
    }
    lines.add("Ctrl-C stops the server.");
    return String.join("\n", lines) + "\n";
  }

  private void stop() {
    if (server != null) {
      server.drain();
    }
    services.forEach(Service::close);
    if (server != null) {
      server.close();
    }
  }
}
