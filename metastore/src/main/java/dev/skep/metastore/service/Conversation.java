package dev.skep.metastore.service;

import com.google.common.io.ByteStreams;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TMessage;
import org.apache.thrift.protocol.TMessageType;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TProtocolException;
import org.apache.thrift.transport.TIOStreamTransport;

/**
 * Reads the calls of one connection, in Thrift's plain binary protocol, and answers them in turn.
 */
final class Conversation {
  private static final int LARGEST_CALL = 100 << 20;
  private static final int LONGEST_TEXT = 16 << 20;
  private static final int LONGEST_LIST = 1 << 20;

  private final InputStream input;
  private final TProtocol out;
  private final Calls calls;

  Conversation(InputStream input, OutputStream output, Calls calls) throws TException {
    this.input = new BufferedInputStream(input);
    this.calls = calls;
    out = new TBinaryProtocol(new TIOStreamTransport(new BufferedOutputStream(output)));
  }

  /** Ends by failing to read a call, as it does once the client has gone. */
  void run() throws TException {
    while (true) {
      TProtocol in =
          new TBinaryProtocol(
              new TIOStreamTransport(ByteStreams.limit(input, LARGEST_CALL)),
              LONGEST_TEXT,
              LONGEST_LIST,
              /* strictRead= */ true,
              /* strictWrite= */ true);
      TMessage call = readHeader(in);
      Reply reply = calls.answer(call.name, in);
      // Hive's client says "shutdown" as it leaves, and reads no answer.
      if (call.type != TMessageType.ONEWAY && !call.name.equals("shutdown")) {
        out.writeMessageBegin(new TMessage(call.name, reply.type(), call.seqid));
        reply.body().write(out);
        out.writeMessageEnd();
        out.getTransport().flush();
      }
    }
  }

  private static TMessage readHeader(TProtocol in) throws TException {
    try {
      return in.readMessageBegin();
    } catch (RuntimeException e) {
      // Thrift trips over a name of negative length.
      throw new TProtocolException(e);
    }
  }
}
