package dev.skep.format.orc.stripe;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.HashMap;
import java.util.Map;
import org.apache.orc.OrcProto;
import org.apache.orc.OrcProto.Stream.Kind;
import org.apache.orc.StripeInformation;
import org.apache.orc.impl.BufferChunk;
import org.apache.orc.impl.InStream;

/** The streams of one stripe, which the library decompresses. */
public final class Stripe {
  private final SeekableByteChannel file;
  private final StripeInformation information;
  private final InStream.StreamOptions compression;
  private final OrcProto.StripeFooter footer;
  private final Map<Name, Extent> streams = new HashMap<>();

  private record Name(int column, Kind kind) {}

  private record Extent(long offset, long length) {}

  public Stripe(
      SeekableByteChannel file, StripeInformation stripe, InStream.StreamOptions compression)
      throws IOException {
    this.file = file;
    this.information = stripe;
    this.compression = compression;
    long footerOffset = stripe.getOffset() + stripe.getIndexLength() + stripe.getDataLength();
    footer =
        OrcProto.StripeFooter.parseFrom(open(new Extent(footerOffset, stripe.getFooterLength())));
    long offset = stripe.getOffset();
    for (OrcProto.Stream stream : footer.getStreamsList()) {
      // Streams of kinds that the library does not know only take up room.
      if (stream.hasKind()) {
        streams.put(
            new Name(stream.getColumn(), stream.getKind()), new Extent(offset, stream.getLength()));
      }
      offset += stream.getLength();
    }
  }

  StripeInformation information() {
    return information;
  }

  OrcProto.StripeFooter footer() {
    return footer;
  }

  boolean has(int column, Kind kind) {
    return streams.containsKey(new Name(column, kind));
  }

  /** A writer may leave out a stream that is empty. */
  InputStream open(int column, Kind kind) throws IOException {
    return open(streams.getOrDefault(new Name(column, kind), new Extent(0, 0)));
  }

  StreamInput input(int column, Kind kind) throws IOException {
    return new StreamInput(open(column, kind));
  }

  private InputStream open(Extent extent) throws IOException {
    if (extent.length() == 0) {
      return InputStream.nullInputStream();
    }
    if (extent.length() < 0 || extent.length() > file.size() - extent.offset()) {
      throw new IOException("a stream lies outside the file");
    }
    byte[] bytes = new byte[Math.toIntExact(extent.length())];
    int length =
        Channels.newInputStream(file.position(extent.offset())).readNBytes(bytes, 0, bytes.length);
    return InStream.create(
        "stream", new BufferChunk(ByteBuffer.wrap(bytes, 0, length), 0), 0, length, compression);
  }
}
