package dev.skep.functions.codec;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.BINARY;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static dev.skep.functions.declare.TypeGroup.DATE_TIME;
import static dev.skep.functions.declare.TypeGroup.NUMERIC;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.From;
import dev.skep.functions.declare.Prepared;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.Sql;
import dev.skep.functions.declare.TypeGroup;
import dev.skep.functions.string.StringBytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.apache.commons.codec.binary.Base64;
import org.jspecify.annotations.Nullable;

/** Functions between bytes and the text that spells them. */
final class EncodingFunctions {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private EncodingFunctions() {}

  @Scalar(
      name = "hex",
      doc = "hex(x): an integer, or the bytes of a string or binary value, in hexadecimal.")
  @Example(sql = "hex(255)", result = "FF")
  @Example(sql = "hex('né')", result = "6EC3A9")
  static BoundScalar hex(Call call) {
    Type type = call.requireCount(1).require(0, TEXT, NUMERIC, DATE_TIME, TypeGroup.BINARY).type(0);
    if (type.isIntegral()) {
      return call.taking(BIGINT)
          .returning(STRING)
          .boxed(
              arguments ->
                  Bytes.of(Long.toHexString(arguments.getLong(0)).toUpperCase(Locale.ROOT)));
    }
    return call.taking(type == BINARY ? BINARY : STRING)
        .returning(STRING)
        .boxed(arguments -> Bytes.of(HEX.formatHex(arguments.getBytes(0).toByteArray())));
  }

  @Scalar(
      name = "unhex",
      doc =
          "unhex(s): the bytes that hexadecimal digits spell, or NULL if there is any other character.")
  @Example(sql = "unhex('486921')", result = "Hi!")
  static @Sql("binary") @Nullable Bytes unhex(String digits) {
    return digits.chars().allMatch(HexFormat::isHexDigit)
        ? Bytes.wrap(HEX.parseHex(digits.length() % 2 == 0 ? digits : "0" + digits))
        : null;
  }

  @Scalar(name = "base64", doc = "base64(b): a binary value in Base64, on one line.")
  @Example(sql = "base64(CAST('Hi!' AS BINARY))", result = "SGkh")
  static Bytes base64(@Sql("binary") Bytes bytes) {
    return Bytes.wrap(Base64.encodeBase64(bytes.toByteArray()));
  }

  @Scalar(
      name = "unbase64",
      doc =
          "unbase64(s): the bytes that Base64 spells, in its usual or its URL alphabet. Other characters are passed over.")
  @Example(sql = "unbase64('SGkh')", result = "Hi!")
  static @Sql("binary") Bytes unbase64(Bytes text) {
    return Bytes.wrap(Base64.decodeBase64(text.toByteArray()));
  }

  @Scalar(
      name = "encode",
      doc =
          "encode(s, charset): the string's bytes in a character set. It fails on a character that the set lacks.")
  @Example(sql = "hex(encode('é', 'ISO-8859-1'))", result = "E9")
  static BoundScalar encode(Call call) {
    call.requireCount(2).requireTyped(0, TEXT).requireTyped(1, TEXT);
    Type type = call.type(0);
    return call.taking(type, STRING)
        .returning(BINARY)
        .perThread(
            Prepared.from(
                call,
                1,
                EncodingFunctions::charset,
                (charset, arguments) -> {
                  try {
                    ByteBuffer encoded =
                        charset
                            .newEncoder()
                            .encode(
                                CharBuffer.wrap(
                                    StringBytes.padded(arguments.getBytes(0), type).toString()));
                    return Bytes.wrap(encoded.array(), encoded.arrayOffset(), encoded.limit());
                  } catch (CharacterCodingException | UnsupportedOperationException e) {
                    throw FUNCTION_FAILED
                        .of("encode met a character that " + charset + " lacks")
                        .causedBy(e);
                  }
                }));
  }

  @Scalar(
      name = "decode",
      doc =
          "decode(b, charset): the string that the bytes spell in a character set. It fails on bytes that spell none.")
  @Example(sql = "decode(unhex('E9'), 'ISO-8859-1')", result = "é")
  static BoundScalar decode(Call call) {
    call.requireCount(2).require(0, TypeGroup.BINARY).requireTyped(1, TEXT);
    return call.taking(BINARY, STRING)
        .returning(STRING)
        .perThread(
            Prepared.from(
                call,
                1,
                EncodingFunctions::charset,
                (charset, arguments) -> {
                  try {
                    return charset
                        .newDecoder()
                        .decode(ByteBuffer.wrap(arguments.getBytes(0).toByteArray()))
                        .toString();
                  } catch (CharacterCodingException e) {
                    throw FUNCTION_FAILED
                        .of("decode met bytes that are not " + charset)
                        .causedBy(e);
                  }
                }));
  }

  private static Charset charset(Bytes name) {
    try {
      return Charset.forName(name.toString());
    } catch (IllegalArgumentException e) {
      throw FUNCTION_FAILED.of("There is no character set '" + name + "'").causedBy(e);
    }
  }

  @Scalar(
      name = "deserialize",
      doc =
          "deserialize(s, format): a message of the metastore's notification log as plain text. A format that starts with 'gzip' means gzip in Base64; 'json-0.2' is plain already.")
  @Example(sql = "deserialize('H4sIAAAAAAAAAEsEAEO+t+gBAAAA', 'gzip(json-2.0)')", result = "a")
  static Bytes deserialize(@From(TEXT) Bytes message, @From(TEXT) String format) {
    if (format.isEmpty() || format.equalsIgnoreCase("json-0.2")) {
      return message;
    }
    if (!format.toLowerCase(Locale.ROOT).startsWith("gzip")) {
      throw FUNCTION_FAILED.of("deserialize does not know the format '" + format + "'");
    }
    try (InputStream plain =
        new GZIPInputStream(new ByteArrayInputStream(Base64.decodeBase64(message.toByteArray())))) {
      return Bytes.wrap(plain.readAllBytes());
    } catch (IOException e) {
      throw FUNCTION_FAILED
          .of("deserialize cannot unpack a message: " + e.getMessage())
          .causedBy(e);
    }
  }
}
