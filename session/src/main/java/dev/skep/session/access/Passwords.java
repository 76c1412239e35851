package dev.skep.session.access;

import com.google.common.base.Splitter;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.Semaphore;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Slow, salted hashes, written as {@code pbkdf2-sha512$iterations$salt$hash}. */
final class Passwords {
  private static final String SCHEME = "pbkdf2-sha512";
  private static final int ITERATIONS = 210_000;
  private static final int SALT_BYTES = 16;
  private static final int HASH_BYTES = 32;

  private final SecureRandom random = new SecureRandom();

  /** However many guesses come in, half of the processors stay free for queries. */
  private final Semaphore turns =
      new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);

  String hash(String password) {
    byte[] salt = randomBytes(SALT_BYTES);
    return spell(salt, derive(password, salt, ITERATIONS));
  }

  /** Stands in for a hash that is not there, so that a wrong name takes as long as any guess. */
  String unmatchable() {
    return spell(randomBytes(SALT_BYTES), randomBytes(HASH_BYTES));
  }

  boolean matches(String password, String hash) {
    List<String> parts = Splitter.on('$').splitToList(hash);
    Base64.Decoder base64 = Base64.getDecoder();
    return parts.getFirst().equals(SCHEME)
        && MessageDigest.isEqual(
            base64.decode(parts.get(3)),
            derive(password, base64.decode(parts.get(2)), Integer.parseInt(parts.get(1))));
  }

  byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    random.nextBytes(bytes);
    return bytes;
  }

  private static String spell(byte[] salt, byte[] hash) {
    Base64.Encoder base64 = Base64.getEncoder();
    return String.join(
        "$",
        SCHEME,
        Integer.toString(ITERATIONS),
        base64.encodeToString(salt),
        base64.encodeToString(hash));
  }

  private byte[] derive(String password, byte[] salt, int iterations) {
    turns.acquireUninterruptibly();
    try {
      return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
          .generateSecret(
              new PBEKeySpec(password.toCharArray(), salt, iterations, HASH_BYTES * Byte.SIZE))
          .getEncoded();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    } finally {
      turns.release();
    }
  }
}
