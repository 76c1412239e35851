package dev.skep.server.client;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URL;
import java.util.Optional;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLSocketFactory;
import org.apache.thrift.transport.TIOStreamTransport;
import org.apache.thrift.transport.TTransportException;

/**
 * Sends each call as a POST. Thrift's own cannot be given a trust store without another library.
 */
final class HttpTransport extends TIOStreamTransport {
  private final ByteArrayOutputStream call = new ByteArrayOutputStream();
  private final URL url;
  private final String authorization;
  private final Optional<SSLSocketFactory> tls;

  HttpTransport(URL url, String authorization, Optional<SSLSocketFactory> tls)
      throws TTransportException {
    this.url = url;
    this.authorization = authorization;
    this.tls = tls;
    outputStream_ = call;
  }

  @Override
  public void flush() throws TTransportException {
    try {
      inputStream_ = new ByteArrayInputStream(post());
    } catch (IOException e) {
      throw new TTransportException(e);
    } finally {
      call.reset();
    }
  }

  private byte[] post() throws IOException {
    HttpURLConnection connection = (HttpURLConnection) url.openConnection();
    if (connection instanceof HttpsURLConnection secure) {
      tls.ifPresent(secure::setSSLSocketFactory);
    }
    connection.setConnectTimeout(Transports.CONNECT_MILLIS);
    connection.setInstanceFollowRedirects(false);
    connection.setRequestProperty("Content-Type", "application/x-thrift");
    connection.setRequestProperty("Authorization", authorization);
    // A Hive server behind Knox asks for this.
    connection.setRequestProperty("X-XSRF-HEADER", "true");
    // Otherwise a POST whose answer is lost is sent again, and an INSERT would run twice.
    connection.setFixedLengthStreamingMode(call.size());
    connection.setDoOutput(true);
    call.writeTo(connection.getOutputStream());
    int status = connection.getResponseCode();
    if (status != HttpURLConnection.HTTP_OK) {
      throw new IOException(
          status == HttpURLConnection.HTTP_UNAUTHORIZED
              ? "Wrong user name or password"
              : "HTTP status " + status);
    }
    try (InputStream reply = connection.getInputStream()) {
      return reply.readAllBytes();
    }
  }
}
