package dev.skep.server;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.util.Collections;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** An address on which passwords may be taken: on loopback, behind TLS, or by express consent. */
public final class Endpoint {
  static final Setting<Boolean> USE_TLS =
      Setting.ofBoolean("hive.server2.use.SSL", false)
          .doc("Whether the server and its web page speak TLS.");
  static final Setting<String> KEY_STORE =
      Setting.ofString("hive.server2.keystore.path", "")
          .doc("The PKCS #12 or JKS file with the server's key and certificate.");
  static final Setting<String> KEY_STORE_PASSWORD =
      Setting.ofString("hive.server2.keystore.password", "").doc("The password of that file.");
  static final Setting<Boolean> ALLOW_CLEAR_TEXT =
      Setting.ofBoolean("skep.server.allow.unencrypted.passwords", false)
          .doc(
              "Lets the server listen beyond loopback without TLS. Whoever can watch the network then sees all passwords, statements and rows.");

  private static final ErrorCode NEEDS_TLS =
      ErrorCode.execution(
          "NEEDS_TLS",
          "Listening on %s would send passwords and rows over the network unencrypted. Set"
              + " hive.server2.use.SSL=true, hive.server2.keystore.path and"
              + " hive.server2.keystore.password, or accept that with"
              + " skep.server.allow.unencrypted.passwords=true.");
  private static final ErrorCode UNUSABLE_KEY_STORE =
      ErrorCode.execution(
          "UNUSABLE_KEY_STORE", "Cannot use '%s' (hive.server2.keystore.path) for TLS: %s");
  private static final ErrorCode CANNOT_LISTEN =
      ErrorCode.execution("CANNOT_LISTEN", "Cannot listen on %s:%d (%s): %s");

  private static final int BACKLOG = 512;

  private final String host;
  private final InetSocketAddress address;
  private final String portKey;
  private final @Nullable SSLContext tls;

  private Endpoint(Settings settings, String host, int port, String portKey) {
    this.host = host;
    this.portKey = portKey;
    address = new InetSocketAddress(host, port);
    if (address.isUnresolved()) {
      throw CANNOT_LISTEN.of(host, port, portKey, "there is no such host");
    }
    tls = settings.get(USE_TLS) ? tls(settings) : null;
    if (tls == null && !isLoopback() && !settings.get(ALLOW_CLEAR_TEXT)) {
      throw NEEDS_TLS.of(host);
    }
  }

  /** The key is that of the setting which chose the port, for errors to name. */
  public static Endpoint of(Settings settings, String host, int port, String portKey) {
    return new Endpoint(settings, host, port, portKey);
  }

  public static Setting<Integer> portSetting(String key, int defaultPort) {
    return Setting.ofInt(key, defaultPort)
        .requiring(port -> port >= 0 && port <= 0xFFFF, "a port from 0 to 65535");
  }

  public String host() {
    return host;
  }

  public boolean isLoopback() {
    return address.getAddress().isLoopbackAddress();
  }

  public boolean isSecure() {
    return tls != null;
  }

  public ServerSocket openSocket() {
    try {
      return tls == null
          ? new ServerSocket(address.getPort(), BACKLOG, address.getAddress())
          : tls.getServerSocketFactory()
              .createServerSocket(address.getPort(), BACKLOG, address.getAddress());
    } catch (IOException e) {
      throw cannotListen(e);
    }
  }

  /** A server that is bound, and not yet started. */
  public HttpServer openHttpServer() {
    // Its only switch for TCP_NODELAY, without which each small answer waits 40 ms.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      if (tls == null) {
        return HttpServer.create(address, BACKLOG);
      }
      HttpsServer server = HttpsServer.create(address, BACKLOG);
      server.setHttpsConfigurator(new HttpsConfigurator(tls));
      return server;
    } catch (IOException e) {
      throw cannotListen(e);
    }
  }

  private SkepException cannotListen(IOException e) {
    return CANNOT_LISTEN
        .of(host, address.getPort(), portKey, String.valueOf(e.getMessage()))
        .causedBy(e);
  }

  private static SSLContext tls(Settings settings) {
    String path = settings.get(KEY_STORE);
    char[] password = settings.get(KEY_STORE_PASSWORD).toCharArray();
    try {
      KeyStore store = KeyStore.getInstance(new File(path), password);
      requireKey(store);
      KeyManagerFactory keys =
          KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      keys.init(store, password);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(keys.getKeyManagers(), null, null);
      return context;
    } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
      throw UNUSABLE_KEY_STORE.of(path, String.valueOf(e.getMessage())).causedBy(e);
    }
  }

  /** With a trust store in its place the server would start, and fail every handshake. */
  private static void requireKey(KeyStore store) throws KeyStoreException {
    for (String alias : Collections.list(store.aliases())) {
      if (store.isKeyEntry(alias)) {
        return;
      }
    }
    throw new KeyStoreException("it holds no private key");
  }
}
