package dev.skep.server.thrift;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.BaseEncoding;
import dev.skep.core.error.SkepException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import org.apache.http.Header;
import org.apache.http.HttpEntityEnclosingRequest;
import org.apache.http.HttpException;
import org.apache.http.HttpHeaders;
import org.apache.http.HttpRequest;
import org.apache.http.HttpResponse;
import org.apache.http.HttpStatus;
import org.apache.http.config.MessageConstraints;
import org.apache.http.entity.ByteArrayEntity;
import org.apache.http.entity.ContentType;
import org.apache.http.entity.StringEntity;
import org.apache.http.impl.DefaultBHttpServerConnection;
import org.apache.http.protocol.BasicHttpContext;
import org.apache.http.protocol.HttpService;
import org.apache.http.protocol.ImmutableHttpProcessor;
import org.apache.http.protocol.ResponseConnControl;
import org.apache.http.protocol.ResponseContent;
import org.apache.thrift.TException;
import org.apache.thrift.TProcessor;

/** Thrift over HTTP: each call is a POST to any path, and carries the password. */
final class HttpCalls {
  private static final ContentType THRIFT = ContentType.create("application/x-thrift");
  private static final String BASIC = "Basic ";
  private static final int BUFFER_SIZE = 8 << 10;
  private static final MessageConstraints LIMITS =
      MessageConstraints.custom().setMaxLineLength(16 << 10).setMaxHeaderCount(100).build();

  private final Caller caller;
  private final TProcessor processor;

  HttpCalls(Caller caller, TProcessor processor) {
    this.caller = caller;
    this.processor = processor;
  }

  /** The stream is the socket's, with the bytes that have been looked at put back. */
  void serve(Socket socket, InputStream in) throws IOException, HttpException {
    DefaultBHttpServerConnection connection =
        new DefaultBHttpServerConnection(BUFFER_SIZE, null, null, LIMITS) {
          @Override
          protected InputStream getSocketInputStream(Socket bound) {
            return in;
          }
        };
    connection.bind(socket);
    HttpService service =
        new HttpService(
            new ImmutableHttpProcessor(new ResponseContent(), new ResponseConnControl()),
            _ -> (request, response, _) -> handle(request, response));
    while (connection.isOpen()) {
      service.handleRequest(connection, new BasicHttpContext());
    }
  }

  private void handle(HttpRequest request, HttpResponse response) throws IOException {
    // A page in a browser can send neither this type nor a password without asking first.
    if (!(request instanceof HttpEntityEnclosingRequest post)
        || !header(request, HttpHeaders.CONTENT_TYPE).startsWith(THRIFT.getMimeType())) {
      refuse(
          response,
          HttpStatus.SC_BAD_REQUEST,
          "This port is for HiveServer2's clients, which POST application/x-thrift.");
      return;
    }
    InputStream body = post.getEntity().getContent();
    try {
      logIn(header(request, HttpHeaders.AUTHORIZATION));
      response.setEntity(
          new ByteArrayEntity(
              Exchange.answer(processor, body, caller.mostBytes()).toByteArray(), THRIFT));
    } catch (SkepException failure) {
      response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"Skep\"");
      refuse(response, HttpStatus.SC_UNAUTHORIZED, String.valueOf(failure.getMessage()));
    } catch (TException e) {
      throw new IOException(e);
    }
  }

  private void logIn(String authorization) {
    String encoded = authorization.startsWith(BASIC) ? authorization.substring(BASIC.length()) : "";
    String[] parts =
        BaseEncoding.base64().canDecode(encoded.strip())
            ? new String(BaseEncoding.base64().decode(encoded.strip()), UTF_8).split(":", 2)
            : new String[] {""};
    caller.logIn(parts[0], parts.length == 2 ? parts[1] : null);
  }

  private static String header(HttpRequest request, String name) {
    Header header = request.getFirstHeader(name);
    return header == null ? "" : header.getValue();
  }

  private static void refuse(HttpResponse response, int status, String reason) {
    response.setStatusCode(status);
    response.setHeader(HttpHeaders.CONNECTION, "close");
    response.setEntity(new StringEntity(reason + "\n", UTF_8));
  }
}
