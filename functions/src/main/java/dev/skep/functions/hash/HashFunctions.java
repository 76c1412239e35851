package dev.skep.functions.hash;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.BINARY;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.declare.TypeGroup.DATE_TIME;
import static dev.skep.functions.declare.TypeGroup.NUMERIC;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import dev.skep.core.hash.HashVersion;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Parameters;
import dev.skep.functions.declare.RowFunction;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.ScalarBuilder;
import dev.skep.functions.declare.TypeGroup;
import java.security.MessageDigest;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.apache.commons.codec.digest.DigestUtils;

/** Hashes of values, and digests of bytes. */
final class HashFunctions {
  private HashFunctions() {}

  @Scalar(
      name = "hash",
      doc = "hash(a, ...): the int by which bucketing version 1 chooses a bucket for the values.")
  @Example(sql = "hash('a', 1)", result = "3008")
  static BoundScalar hash(Call call) {
    return bindHash(call, HashVersion.JAVA);
  }

  @Scalar(
      name = "murmur_hash",
      doc =
          "murmur_hash(a, ...): the int by which bucketing version 2 chooses a bucket for the values.")
  @Example(sql = "murmur_hash(1)", result = "1321152925")
  static BoundScalar murmurHash(Call call) {
    return bindHash(call, HashVersion.MURMUR);
  }

  private static BoundScalar bindHash(Call call, HashVersion version) {
    List<Integer> columns = IntStream.range(0, call.types().size()).boxed().toList();
    ZoneId zone = call.context().systemZone();
    return call.takingAsGiven()
        .returning(INT)
        .calledOnNull()
        .perRow(
            (arguments, row, result) ->
                result.setLong(row, version.hash(arguments, columns, row, zone)));
  }

  @Scalar(name = "crc32", doc = "crc32(s): the CRC-32 checksum of a string or binary value.")
  @Example(sql = "crc32('abc')", result = "891568578")
  static BoundScalar crc32(Call call) {
    return takingBytes(call)
        .returning(BIGINT)
        .boxed(
            arguments -> {
              Bytes bytes = arguments.getBytes(0);
              CRC32 checksum = new CRC32();
              checksum.update(bytes.array(), bytes.offset(), bytes.length());
              return checksum.getValue();
            });
  }

  @Scalar(name = "md5", doc = "md5(s): the MD5 digest of a string or binary value, in hexadecimal.")
  @Example(sql = "md5('abc')", result = "900150983cd24fb0d6963f7d28e17f72")
  static BoundScalar md5(Call call) {
    return takingBytes(call).returning(STRING).perThread(() -> digest("MD5"));
  }

  @Scalar(
      name = "sha1",
      aliases = "sha",
      doc = "sha1(s): the SHA-1 digest of a string or binary value, in hexadecimal.")
  @Example(sql = "sha1('abc')", result = "a9993e364706816aba3e25717850c26c9cd0d89d")
  static BoundScalar sha1(Call call) {
    return takingBytes(call).returning(STRING).perThread(() -> digest("SHA-1"));
  }

  @Scalar(
      name = "sha2",
      doc =
          "sha2(s, bits): the SHA-2 digest of a string or binary value, in hexadecimal. The constant bits is 224, 256, 384 or 512; 0 means 256. NULL for another length.")
  @Example(
      sql = "sha2('abc', 224)",
      result = "23097d223405d8228642a477bda255b32aadbce4bda0b3f7e36c9da7")
  static BoundScalar sha2(Call call) {
    call.requireCount(2).requireTyped(0, TEXT, TypeGroup.BINARY).requireInt(1).refuseUntypedNull(1);
    int bits = call.constant(1) instanceof Number given ? given.intValue() : -1;
    ScalarBuilder builder = call.takingAsGiven().returning(STRING);
    return switch (bits) {
      case 0 -> builder.perThread(() -> digest("SHA-256"));
      case 1, 224, 256, 384, 512 -> builder.perThread(() -> digest("SHA-" + bits));
      default -> builder.constant(null);
    };
  }

  private static Parameters takingBytes(Call call) {
    call.requireCount(1).require(0, TEXT, NUMERIC, DATE_TIME, TypeGroup.BINARY);
    return call.taking(call.type(0) == BINARY ? BINARY : STRING);
  }

  private static RowFunction digest(String algorithm) {
    MessageDigest digest = DigestUtils.getDigest(algorithm);
    return (arguments, row, result) -> {
      Bytes bytes = arguments.column(0).getBytes(row);
      digest.update(bytes.array(), bytes.offset(), bytes.length());
      result.setBytes(row, Bytes.of(HexFormat.of().formatHex(digest.digest())));
    };
  }
}
