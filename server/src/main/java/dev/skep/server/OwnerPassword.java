package dev.skep.server;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.skep.session.Environment;
import dev.skep.session.Failures;
import dev.skep.session.access.Accounts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;

/** The file in which a server's first start leaves a password for the warehouse's owner. */
public final class OwnerPassword {
  private static final int RANDOM_BYTES = 16;

  private OwnerPassword() {}

  public static Path file(Environment environment) {
    return environment.home().resolve("password");
  }

  /** The password in the file, if there is a file. */
  public static Optional<String> read(Environment environment) {
    try {
      return Optional.of(Files.readString(file(environment)).strip());
    } catch (NoSuchFileException _) {
      return Optional.empty();
    } catch (IOException e) {
      throw Failures.of(e);
    }
  }

  /**
   * Makes the owner's account and the file, and returns the password unless there already is one.
   */
  static Optional<String> createIfNone(Environment environment, Accounts accounts) {
    String owner = environment.user();
    if (!accounts.exists(owner)) {
      accounts.add(owner);
    }
    if (accounts.account(owner).passwordHash() != null) {
      return Optional.empty();
    }
    byte[] random = new byte[RANDOM_BYTES];
    new SecureRandom().nextBytes(random);
    String password = HexFormat.of().formatHex(random);
    // Until the catalog has its hash the file counts for nothing, and the next start replaces it.
    try {
      Path draft =
          Files.createTempFile(
              Files.createDirectories(environment.home()),
              "password",
              null,
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
      Files.move(Files.writeString(draft, password), file(environment), ATOMIC_MOVE);
    } catch (IOException e) {
      throw Failures.of(e);
    }
    accounts.setAdmin(owner, true);
    return Optional.of(password);
  }
}
