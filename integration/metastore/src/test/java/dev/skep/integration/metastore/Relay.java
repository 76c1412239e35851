package dev.skep.integration.metastore;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skep.integration.support.Loopback;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Passes calls on to a metastore until it has made a number of changes, and then falls silent. */
final class Relay implements AutoCloseable {
  private static final Pattern CHANGE =
      Pattern.compile("\\x80\\x01\\x00\\x01.{4}(create|alter|add|drop)_.*", Pattern.DOTALL);

  private final ServerSocket server = new ServerSocket(0, 10, InetAddress.ofLiteral(Loopback.HOST));
  private final AtomicInteger changesLeft;
  private volatile boolean silent;

  Relay(int metastorePort, int changes) throws IOException {
    changesLeft = new AtomicInteger(changes);
    inBackground(
        () -> {
          while (true) {
            Socket client = server.accept();
            Socket metastore = new Socket(Loopback.HOST, metastorePort);
            client.setTcpNoDelay(true);
            metastore.setTcpNoDelay(true);
            AtomicBoolean isLast = new AtomicBoolean();
            inBackground(() -> pass(client, metastore, call -> countsAsSent(call, isLast)));
            inBackground(() -> pass(metastore, client, _ -> isAnswered(isLast)));
          }
        });
  }

  int port() {
    return server.getLocalPort();
  }

  /** Whether the metastore has made the last change, whose answer its client never gets. */
  boolean isSilent() {
    return silent;
  }

  @Override
  public void close() throws IOException {
    server.close();
  }

  private boolean countsAsSent(String call, AtomicBoolean isLast) {
    if (CHANGE.matcher(call).matches() && changesLeft.decrementAndGet() == 0) {
      isLast.set(true);
    }
    return !silent;
  }

  private boolean isAnswered(AtomicBoolean isLast) {
    if (isLast.get()) {
      silent = true;
    }
    return !silent;
  }

  private static boolean pass(Socket from, Socket to, Predicate<String> goesOn) throws IOException {
    try (to) {
      byte[] buffer = new byte[1 << 16];
      for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
        if (goesOn.test(new String(buffer, 0, count, ISO_8859_1))) {
          to.getOutputStream().write(buffer, 0, count);
        }
      }
      return true;
    }
  }

  /** The work ends by failing once its socket is closed. */
  private static void inBackground(Callable<?> work) {
    Thread.ofPlatform().daemon().start(new FutureTask<>(work));
  }
}
