package dev.skep.integration.postgres;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.integration.support.Loopback;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** Passes connections on to the test's server, and breaks one at the worst moment. */
final class Relay implements AutoCloseable {
  enum Cut {
    BEFORE,
    AFTER,
    AFTER_AND_FOR_GOOD
  }

  private final int serverPort;
  private final ServerSocket listener;
  private final AtomicInteger commitsLeft = new AtomicInteger();
  private final AtomicReference<Cut> nextCut = new AtomicReference<>();

  Relay(int serverPort) throws IOException {
    this.serverPort = serverPort;
    listener = new ServerSocket(0, 0, InetAddress.ofLiteral(Loopback.HOST));
    inBackground(
        () -> {
          while (!listener.isClosed()) {
            Socket client = listener.accept();
            inBackground(() -> relay(client));
          }
        });
  }

  String rewrite(String url) {
    return url.replace(":" + serverPort + "/", ":" + listener.getLocalPort() + "/");
  }

  /** The next commit has the number 1. */
  void cutAtCommit(int number, Cut cut) {
    commitsLeft.set(number);
    nextCut.set(cut);
  }

  boolean hasCut() {
    return nextCut.get() == null;
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }

  private void relay(Socket client) throws IOException {
    try (client;
        Socket server = new Socket(Loopback.HOST, serverPort)) {
      Thread answers =
          inBackground(() -> server.getInputStream().transferTo(client.getOutputStream()));
      byte[] buffer = new byte[1 << 16];
      for (int length; (length = client.getInputStream().read(buffer)) > 0; ) {
        boolean commits = new String(buffer, 0, length, ISO_8859_1).contains("COMMIT\0");
        Cut cut = commits && commitsLeft.decrementAndGet() == 0 ? nextCut.getAndSet(null) : null;
        if (cut == Cut.AFTER_AND_FOR_GOOD) {
          listener.close();
        }
        if (cut != null) {
          client.close();
        }
        if (cut == Cut.BEFORE) {
          return;
        }
        server.getOutputStream().write(buffer, 0, length);
        if (cut != null) {
          Uninterruptibles.joinUninterruptibly(answers);
          return;
        }
      }
    }
  }

  private interface Traffic {
    void run() throws IOException;
  }

  private static Thread inBackground(Traffic traffic) {
    return Thread.startVirtualThread(
        () -> {
          try {
            traffic.run();
          } catch (IOException _) {
            // A socket was closed, which is how each of these ends.
          }
        });
  }
}
