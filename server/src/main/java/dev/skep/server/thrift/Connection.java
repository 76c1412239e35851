package dev.skep.server.thrift;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.primitives.Ints;
import dev.skep.server.Server;
import dev.skep.server.ServerSettings;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.http.HttpException;
import org.apache.thrift.TException;
import org.apache.thrift.TProcessor;

/** One client's socket. Its first byte tells whether it speaks SASL, raw Thrift or HTTP. */
final class Connection {
  /** Raw Thrift starts with its version, whose top bit is set. */
  private static final int RAW = 0x80;

  private final Server server;
  private final Socket socket;
  private final Caller caller;
  private final TProcessor processor;

  Connection(Server server, Handles handles, Socket socket) {
    this.server = server;
    this.socket = socket;
    caller = Caller.overNetwork(server);
    processor = new TCLIService.Processor<>(new Calls(server, handles, caller));
  }

  /** Answers calls until the client leaves, or sends something that is not one. */
  void serve() {
    try (socket) {
      socket.setTcpNoDelay(true);
      socket.setKeepAlive(true);
      InputStream in = new BufferedInputStream(socket.getInputStream());
      in.mark(1);
      int first = in.read();
      in.reset();
      if (first == RAW) {
        serveRaw(in, socket.getOutputStream());
      } else if (first == Sasl.START) {
        serveSasl(new DataInputStream(in), socket.getOutputStream());
      } else {
        // HTTP's sessions outlive their connections, and its clients reconnect by themselves.
        socket.setSoTimeout(
            Ints.saturatedCast(
                MILLISECONDS.convert(server.settings().get(ServerSettings.IDLE_SESSION))));
        new HttpCalls(caller, processor).serve(socket, in);
      }
    } catch (IOException | TException | HttpException _) {
      // Nothing can be said to a client that has gone, or that does not speak the protocol.
    }
  }

  void closeUnlessLoggedIn() {
    if (!caller.isLoggedIn()) {
      close();
    }
  }

  void close() {
    try {
      socket.close();
    } catch (IOException _) {
      // The socket is closed all the same.
    }
  }

  private void serveRaw(InputStream in, OutputStream out) throws IOException, TException {
    try {
      while (true) {
        Exchange.answer(processor, in, caller.mostBytes()).writeTo(out);
      }
    } finally {
      caller.closeSessions();
    }
  }

  private void serveSasl(DataInputStream in, OutputStream out) throws IOException, TException {
    if (!Sasl.negotiate(in, out, caller)) {
      return;
    }
    Sasl.Frames frames = new Sasl.Frames(in);
    try {
      while (true) {
        ByteArrayOutputStream reply = Exchange.answer(processor, frames, caller.mostBytes());
        frames.skipRest();
        Sasl.writeFrame(reply, out);
      }
    } finally {
      caller.closeSessions();
    }
  }
}
