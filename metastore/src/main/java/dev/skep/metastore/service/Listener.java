package dev.skep.metastore.service;

import com.google.common.net.HostAndPort;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.server.Service;
import dev.skep.storage.commit.Warehouse;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.thrift.TException;

/** Accepts connections, and gives each a thread and a view of the warehouse of its own. */
final class Listener implements Service {
  private static final int MOST_CONNECTIONS = 1000;

  private final ServerSocket server;
  private final Supplier<Warehouse> warehouses;
  private final Map<Socket, Thread> conversations = new ConcurrentHashMap<>();
  private final Thread acceptor =
      Thread.ofPlatform().name("skep-metastore").unstarted(this::acceptAll);

  private Listener(ServerSocket server, Supplier<Warehouse> warehouses) {
    this.server = server;
    this.warehouses = warehouses;
  }

  static Listener start(InetSocketAddress address, Supplier<Warehouse> warehouses)
      throws IOException {
    Listener listener =
        new Listener(
            new ServerSocket(address.getPort(), MOST_CONNECTIONS, address.getAddress()),
            warehouses);
    listener.acceptor.start();
    return listener;
  }

  @Override
  public List<String> greeting() {
    HostAndPort address =
        HostAndPort.fromParts(server.getInetAddress().getHostAddress(), server.getLocalPort());
    return List.of("Metastore: thrift://" + address + " (no login, and no grants are checked)");
  }

  /** A call that has arrived is still answered. */
  @Override
  public void close() {
    quietly(server);
    Uninterruptibles.joinUninterruptibly(acceptor);
    conversations.keySet().forEach(socket -> quietly(socket::shutdownInput));
    conversations.forEach(
        (socket, thread) -> {
          Uninterruptibles.joinUninterruptibly(thread, Duration.ofSeconds(5));
          // Its client reads no answer, or it waits for a lock. Neither is the middle of a commit.
          quietly(socket);
          if (thread.getState() == Thread.State.TIMED_WAITING) {
            thread.interrupt();
          }
          Uninterruptibles.joinUninterruptibly(thread);
        });
  }

  private void acceptAll() {
    while (!server.isClosed()) {
      try {
        Socket socket = server.accept();
        if (conversations.size() >= MOST_CONNECTIONS) {
          socket.close();
          continue;
        }
        Thread thread =
            Thread.ofPlatform().name("skep-metastore-client").unstarted(() -> serve(socket));
        conversations.put(socket, thread);
        thread.start();
      } catch (IOException _) {
        // The listener has been closed, or the process is out of file handles for the moment.
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(20));
      }
    }
  }

  private void serve(Socket socket) {
    try (socket;
        Warehouse warehouse = warehouses.get()) {
      socket.setTcpNoDelay(true);
      socket.setKeepAlive(true);
      new Conversation(socket.getInputStream(), socket.getOutputStream(), Calls.of(warehouse))
          .run();
    } catch (IOException | TException | StackOverflowError _) {
      // The client has gone, or sent what is no call. Neither is of concern to the others.
      return;
    } finally {
      conversations.remove(socket);
    }
  }

  private static void quietly(Closeable closing) {
    try {
      closing.close();
    } catch (IOException _) {
      // It is closed already.
      return;
    }
  }
}
