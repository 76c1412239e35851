package dev.skep.format.records.container;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.skep.core.value.Bytes;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.bytes.MalformedDataException;
import dev.skep.format.records.codec.Codec;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The header of a SequenceFile or an RCFile, which began as a SequenceFile with its own classes.
 *
 * @param sync random bytes that recur between records, so that a reader can start anywhere
 */
record SyncedHeader(
    String keyClass,
    String valueClass,
    @Nullable Codec codec,
    boolean blockCompressed,
    Map<String, String> metadata,
    byte[] sync) {
  static final String RC_KEY_CLASS = "org.apache.hadoop.hive.ql.io.RCFile$KeyBuffer";
  static final int SYNC_SIZE = 16;

  private static final byte[] SEQUENCE_MAGIC = "SEQ\6".getBytes(US_ASCII);
  private static final byte[] RC_MAGIC = "RCF\1".getBytes(US_ASCII);

  static byte[] newSync() {
    byte[] sync = new byte[SYNC_SIZE];
    ThreadLocalRandom.current().nextBytes(sync);
    return sync;
  }

  /** Reads either kind of header; {@code expected} words the failure when it is neither. */
  static SyncedHeader read(FileInput input, String expected) throws IOException {
    byte[] magic = input.readBytes((int) Math.min(RC_MAGIC.length, input.size()));
    boolean sequence = Arrays.equals(magic, SEQUENCE_MAGIC);
    if (!sequence && !Arrays.equals(magic, RC_MAGIC)) {
      throw new MalformedDataException("it is not " + expected);
    }
    String keyClass = sequence ? input.readText() : RC_KEY_CLASS;
    String valueClass = sequence ? input.readText() : "";
    boolean compressed = input.readByte() != 0;
    boolean blockCompressed = sequence && input.readByte() != 0;
    Codec codec = compressed ? Codec.named(input.readText()) : null;
    Map<String, String> metadata = new LinkedHashMap<>();
    for (int left = input.readInt(); left > 0; left--) {
      metadata.put(input.readText(), input.readText());
    }
    return new SyncedHeader(
        keyClass, valueClass, codec, blockCompressed, metadata, input.readBytes(SYNC_SIZE));
  }

  boolean isRcFile() {
    return keyClass.equals(RC_KEY_CLASS);
  }

  void writeTo(ByteSink output) {
    output.write(isRcFile() ? RC_MAGIC : SEQUENCE_MAGIC);
    if (!isRcFile()) {
      output.writeSized(Bytes.of(keyClass));
      output.writeSized(Bytes.of(valueClass));
    }
    output.write(codec == null ? 0 : 1);
    if (!isRcFile()) {
      output.write(blockCompressed ? 1 : 0);
    }
    if (codec != null) {
      output.writeSized(Bytes.of(codec.className()));
    }
    output.writeInt(metadata.size());
    metadata.forEach(
        (key, value) -> {
          output.writeSized(Bytes.of(key));
          output.writeSized(Bytes.of(value));
        });
    output.write(sync);
  }

  /** What stands between records: -1 in the place of a record's length, and the sync bytes. */
  byte[] marker() {
    byte[] marker = new byte[Integer.BYTES + SYNC_SIZE];
    Arrays.fill(marker, (byte) -1);
    System.arraycopy(sync, 0, marker, Integer.BYTES, SYNC_SIZE);
    return marker;
  }
}
