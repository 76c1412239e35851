package dev.skep.server.thrift;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import dev.skep.core.error.SkepException;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.thrift.TConfiguration;

/**
 * Thrift's SASL transport with the mechanism PLAIN (RFC 4616). Thrift's own allocates whatever a
 * stranger's frame announces, and needs a security provider for the whole process.
 */
final class Sasl {
  static final byte START = 1;
  private static final byte BAD = 3;
  private static final byte COMPLETE = 5;

  private static final int LONGEST_STEP = 8 << 10;

  private Sasl() {}

  /** Logs the caller in, or tells it why not and returns false. */
  static boolean negotiate(DataInputStream in, OutputStream out, Caller caller) throws IOException {
    String mechanism = readStep(in);
    List<String> credentials = Splitter.on('\0').splitToList(readStep(in));
    if (!mechanism.equals("PLAIN") || credentials.size() != 3) {
      writeStep(
          BAD, "Skep supports the SASL mechanism PLAIN, with a user name and a password", out);
      return false;
    }
    try {
      caller.logIn(credentials.get(1), credentials.get(2));
    } catch (SkepException failure) {
      writeStep(BAD, String.valueOf(failure.getMessage()), out);
      return false;
    }
    writeStep(COMPLETE, "", out);
    return true;
  }

  /** In one write, as two would leave in two packets. */
  static void writeFrame(ByteArrayOutputStream content, OutputStream out) throws IOException {
    out.write(Bytes.concat(Ints.toByteArray(content.size()), content.toByteArray()));
  }

  private static String readStep(DataInputStream in) throws IOException {
    in.skipNBytes(1);
    return new String(in.readNBytes(readLength(in, LONGEST_STEP)), UTF_8);
  }

  private static void writeStep(byte status, String text, OutputStream out) throws IOException {
    byte[] payload = text.getBytes(UTF_8);
    out.write(Bytes.concat(new byte[] {status}, Ints.toByteArray(payload.length), payload));
  }

  private static int readLength(DataInputStream in, int most) throws IOException {
    int length = in.readInt();
    if (length < 0 || length > most) {
      throw new IOException("A frame of " + length + " bytes");
    }
    return length;
  }

  /** The contents of the frames that follow the negotiation, as one stream. */
  static final class Frames extends InputStream {
    private final DataInputStream in;
    private int left;

    Frames(DataInputStream in) {
      this.in = in;
    }

    /** Drops what is left of a call that was refused halfway, so that its client hears why. */
    void skipRest() throws IOException {
      in.skipNBytes(left);
      left = 0;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      while (left == 0) {
        left = readLength(in, TConfiguration.DEFAULT_MAX_MESSAGE_SIZE);
      }
      int count = in.read(target, offset, Math.min(length, left));
      left -= Math.max(0, count);
      return count;
    }
  }
}
