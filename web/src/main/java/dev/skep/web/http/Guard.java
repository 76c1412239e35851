package dev.skep.web.http;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;

import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import java.net.InetAddress;
import java.util.List;
import java.util.Set;

/** Refuses the requests that another site has made a browser send. */
public final class Guard {
  /** The setting that adds host names. */
  public static final String NAMES_KEY = "skep.web.host.names";

  private static final Set<String> OWN_SITES = Set.of("same-origin", "none");

  private final List<String> names;

  public Guard(List<String> names) {
    this.names = List.copyOf(names);
  }

  /**
   * A site that points its own name at this machine counts as our origin in the browser, and only
   * the Host header gives it away. The port is not compared, as a tunnel may change it.
   */
  void checkHost(Request request) {
    String host = request.header("Host").orElse("");
    if (!isOurs(host, request.localAddress())) {
      throw new Refusal(
          HTTP_FORBIDDEN,
          "This server does not go by the name '%s'. If it should, list the name in %s."
              .formatted(host, NAMES_KEY));
    }
  }

  /** Other sites may link to the page, but not call its API. */
  void checkOrigin(Request request) {
    String host = request.header("Host").orElseThrow();
    List<String> ours = List.of("http://" + host, "https://" + host);
    if (!request.header("Origin").map(ours::contains).orElse(true)
        || !request.header("Sec-Fetch-Site").map(OWN_SITES::contains).orElse(true)) {
      throw new Refusal(HTTP_FORBIDDEN, "The request comes from another site");
    }
  }

  private boolean isOurs(String header, InetAddress local) {
    String host;
    try {
      host = HostAndPort.fromString(header).getHost();
    } catch (IllegalArgumentException _) {
      return false;
    }
    if (host.equalsIgnoreCase("localhost") || names.stream().anyMatch(host::equalsIgnoreCase)) {
      return true;
    }
    return InetAddresses.isInetAddress(host)
        && (InetAddresses.forString(host).isLoopbackAddress()
            || InetAddresses.forString(host).equals(local));
  }
}
