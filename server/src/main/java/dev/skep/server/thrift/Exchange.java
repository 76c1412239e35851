package dev.skep.server.thrift;

import com.google.common.io.ByteStreams;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import org.apache.thrift.TException;
import org.apache.thrift.TProcessor;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TProtocolException;
import org.apache.thrift.transport.TIOStreamTransport;

/** One call and its reply, within limits on what a call may claim to hold. */
final class Exchange {
  private static final int MOST_ELEMENTS = 100_000;

  private Exchange() {}

  static ByteArrayOutputStream answer(TProcessor processor, InputStream in, int mostBytes)
      throws TException {
    ByteArrayOutputStream reply = new ByteArrayOutputStream();
    TIOStreamTransport transport = new TIOStreamTransport(ByteStreams.limit(in, mostBytes), reply);
    TBinaryProtocol protocol = new TBinaryProtocol(transport, mostBytes, MOST_ELEMENTS, true, true);
    try {
      processor.process(protocol, protocol);
    } catch (StackOverflowError | IndexOutOfBoundsException | NullPointerException e) {
      // Thrift skips unknown fields by recursion, and trusts a negative length of a string.
      throw new TProtocolException(TProtocolException.INVALID_DATA, e);
    }
    return reply;
  }
}
