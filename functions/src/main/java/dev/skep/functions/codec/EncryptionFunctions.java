package dev.skep.functions.codec;

import static dev.skep.core.type.PrimitiveType.BINARY;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Results;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.TypeGroup;
import java.security.GeneralSecurityException;
import java.util.Set;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** AES as Hive and MySQL use it: each block on its own, with PKCS #5 padding. */
final class EncryptionFunctions {
  private static final Set<Integer> KEY_LENGTHS = Set.of(16, 24, 32);

  private EncryptionFunctions() {}

  @Scalar(
      name = "aes_encrypt",
      doc =
          "aes_encrypt(s, key): a string or binary value encrypted with AES in ECB mode. NULL unless the key has 16, 24 or 32 bytes.")
  @Example(
      sql = "hex(aes_encrypt('a', '1234567890123456'))",
      result = "089EAB915272B49699B9E6EC04537848")
  static BoundScalar aesEncrypt(Call call) {
    call.requireCount(2).requireTyped(0, TEXT, TypeGroup.BINARY);
    return bindCipher(call, Cipher.ENCRYPT_MODE);
  }

  @Scalar(
      name = "aes_decrypt",
      doc =
          "aes_decrypt(b, key): the bytes that aes_encrypt encrypted. NULL if they do not decrypt with this key.")
  @Example(
      sql = "aes_decrypt(unhex('089EAB915272B49699B9E6EC04537848'), '1234567890123456')",
      result = "a")
  static BoundScalar aesDecrypt(Call call) {
    call.requireCount(2).requireTyped(0, TypeGroup.BINARY);
    return bindCipher(call, Cipher.DECRYPT_MODE);
  }

  private static BoundScalar bindCipher(Call call, int mode) {
    call.requireTyped(1, TEXT, TypeGroup.BINARY);
    return call.takingAsGiven()
        .returning(BINARY)
        .perThread(
            () -> {
              Cipher cipher = newCipher();
              return (arguments, row, result) ->
                  Results.set(
                      result,
                      row,
                      apply(
                          cipher,
                          mode,
                          arguments.column(0).getBytes(row),
                          arguments.column(1).getBytes(row)));
            });
  }

  @SuppressWarnings("InsecureCryptoUsage") // The mode is part of the functions' meaning.
  private static Cipher newCipher() {
    try {
      return Cipher.getInstance("AES/ECB/PKCS5Padding");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private static @Nullable Bytes apply(Cipher cipher, int mode, Bytes input, Bytes key) {
    if (!KEY_LENGTHS.contains(key.length())) {
      return null;
    }
    try {
      cipher.init(mode, new SecretKeySpec(key.toByteArray(), "AES"));
      return Bytes.wrap(cipher.doFinal(input.array(), input.offset(), input.length()));
    } catch (GeneralSecurityException e) {
      return null;
    }
  }
}
