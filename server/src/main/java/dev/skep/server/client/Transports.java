package dev.skep.server.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.HostAndPort;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import javax.security.auth.callback.Callback;
import javax.security.auth.callback.NameCallback;
import javax.security.auth.callback.PasswordCallback;
import org.apache.thrift.transport.TIOStreamTransport;
import org.apache.thrift.transport.TSaslClientTransport;
import org.apache.thrift.transport.TTransport;
import org.apache.thrift.transport.TTransportException;

/** Opens the kind of connection that the options of a JDBC URL ask for. */
record Transports(JdbcUrl url, HostAndPort address, String user, String password) {
  static final int CONNECT_MILLIS = 10_000;

  TTransport open() throws IOException, GeneralSecurityException, TTransportException {
    Optional<SSLSocketFactory> tls = url.has("ssl", "true") ? Optional.of(tls()) : Optional.empty();
    if (url.has("transportMode", "http")) {
      String path = url.option("httpPath").orElse("cliservice").replaceFirst("^/", "");
      return new HttpTransport(
          URI.create((tls.isPresent() ? "https://" : "http://") + address + "/" + path).toURL(),
          "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8)),
          tls);
    }
    Socket socket = new Socket();
    try {
      socket.setTcpNoDelay(true);
      socket.setKeepAlive(true);
      socket.connect(new InetSocketAddress(address.getHost(), address.getPort()), CONNECT_MILLIS);
      // Something else on the port may never answer. Once logged in, a statement may take hours.
      socket.setSoTimeout(6 * CONNECT_MILLIS);
      TTransport transport = logIn(tls.isPresent() ? secured(socket, tls.get()) : socket);
      socket.setSoTimeout(0);
      return transport;
    } catch (IOException | TTransportException e) {
      socket.close();
      throw e;
    }
  }

  private TTransport logIn(Socket socket) throws IOException, TTransportException {
    TTransport raw =
        new TIOStreamTransport(
            new BufferedInputStream(socket.getInputStream()),
            new BufferedOutputStream(socket.getOutputStream()));
    if (url.has("auth", "noSasl")) {
      return raw;
    }
    TTransport sasl =
        new TSaslClientTransport("PLAIN", null, null, null, Map.of(), this::fill, raw);
    sasl.open();
    return sasl;
  }

  private void fill(Callback[] callbacks) {
    for (Callback callback : callbacks) {
      if (callback instanceof NameCallback name) {
        name.setName(user);
      } else if (callback instanceof PasswordCallback secret) {
        secret.setPassword(password.toCharArray());
      }
    }
  }

  private Socket secured(Socket plain, SSLSocketFactory factory) throws IOException {
    SSLSocket socket =
        (SSLSocket) factory.createSocket(plain, address.getHost(), address.getPort(), true);
    SSLParameters parameters = socket.getSSLParameters();
    // Without this, a certificate for any other name would do.
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    socket.setSSLParameters(parameters);
    socket.startHandshake();
    return socket;
  }

  private SSLSocketFactory tls() throws IOException, GeneralSecurityException {
    Optional<String> file = url.option("sslTrustStore");
    if (file.isEmpty()) {
      return SSLContext.getDefault().getSocketFactory();
    }
    char[] secret = url.option("trustStorePassword").orElse("").toCharArray();
    TrustManagerFactory trust =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trust.init(KeyStore.getInstance(new File(file.get()), secret));
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    return context.getSocketFactory();
  }
}
