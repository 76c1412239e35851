package dev.skep.fs.hadoop;

import com.google.common.net.HostAndPort;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.Parallel;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;

/**
 * Knocks at a file system's servers before its client is made. That client is patient, as it has to
 * be to outlast a failover, and would take minutes to report a wrong address.
 */
final class Reachability {
  private static final int TIMEOUT_MILLIS = 5000;
  private static final int NAME_NODE_PORT = 8020;

  private Reachability() {}

  /** Fails unless one of the servers accepts a connection, where it is known which they are. */
  static void check(Location root, Configuration configuration) throws IOException {
    List<HostAndPort> servers =
        switch (root.scheme()) {
          case "hdfs" -> nameNodes(root.authority(), configuration);
          case "s3a" -> endpoint(root.authority(), configuration).stream().toList();
          default -> List.of();
        };
    List<Optional<String>> failures = Parallel.map(servers, true, Reachability::knock);
    if (!servers.isEmpty() && failures.stream().allMatch(Optional::isPresent)) {
      throw new ConnectException(
          String.join(", ", failures.stream().flatMap(Optional::stream).toList()));
    }
  }

  private static List<HostAndPort> nameNodes(String name, Configuration configuration) {
    if (name.isEmpty() || configuration.get("hadoop.socks.server") != null) {
      return List.of();
    }
    List<String> addresses =
        configuration.getTrimmedStringCollection("dfs.nameservices").contains(name)
            ? List.copyOf(
                configuration
                    .getValByRegex(
                        "^dfs\\.namenode\\.rpc-address\\." + Pattern.quote(name) + "(\\.|$)")
                    .values())
            : List.of(name);
    return addresses.stream()
        .map(address -> address.strip().replaceFirst("^hdfs://", ""))
        .map(address -> HostAndPort.fromString(address).withDefaultPort(NAME_NODE_PORT))
        .toList();
  }

  /** Nothing for Amazon's own, whose address the SDK works out, nor behind a proxy. */
  private static Optional<HostAndPort> endpoint(String bucket, Configuration configuration) {
    String endpoint = option("endpoint", bucket, configuration);
    boolean proxied =
        !option("proxy.host", bucket, configuration).isEmpty()
            || List.of("http", "https").stream()
                .anyMatch(scheme -> System.getProperty(scheme + ".proxyHost") != null);
    if (endpoint.isEmpty() || proxied) {
      return Optional.empty();
    }
    boolean secure = !option("connection.ssl.enabled", bucket, configuration).equals("false");
    URI uri =
        URI.create(
            endpoint.contains("://") ? endpoint : (secure ? "https://" : "http://") + endpoint);
    return Optional.ofNullable(uri.getAuthority())
        .map(HostAndPort::fromString)
        .map(server -> server.withDefaultPort(uri.getScheme().equals("http") ? 80 : 443));
  }

  private static String option(String name, String bucket, Configuration configuration) {
    return configuration.getTrimmed(
        "fs.s3a.bucket." + bucket + "." + name, configuration.getTrimmed("fs.s3a." + name, ""));
  }

  /** What went wrong, if anything did. */
  private static Optional<String> knock(HostAndPort server) {
    try (Socket socket = new Socket()) {
      socket.connect(new InetSocketAddress(server.getHost(), server.getPort()), TIMEOUT_MILLIS);
      return Optional.empty();
    } catch (UnknownHostException _) {
      return Optional.of(server + ": Unknown host");
    } catch (IOException e) {
      return Optional.of(server + ": " + e.getMessage());
    }
  }
}
