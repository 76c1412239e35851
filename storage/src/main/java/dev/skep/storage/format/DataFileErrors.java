package dev.skep.storage.format;

import static java.util.Objects.requireNonNull;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;

/** Failures to read or write a file, each naming it. */
public final class DataFileErrors {
  public static final ErrorCode UNREADABLE_FILE =
      ErrorCode.execution("UNREADABLE_FILE", "Cannot read %s: %s");
  private static final ErrorCode UNWRITABLE_FILE =
      ErrorCode.execution("UNWRITABLE_FILE", "Cannot write %s: %s");

  private DataFileErrors() {}

  /** Work on one file. */
  @FunctionalInterface
  public interface FileWork<T> {
    T run() throws IOException;
  }

  /**
   * Runs work that reads the file. Libraries meet damage with all kinds of unchecked exceptions.
   */
  public static <T> T reading(Location file, FileWork<T> work) {
    return reading(file.toString(), work);
  }

  public static <T> T reading(String source, FileWork<T> work) {
    try {
      return work.run();
    } catch (IOException | RuntimeException e) {
      throw unreadable(source, e);
    }
  }

  public static SkepException unreadable(Location file, Exception failure) {
    return unreadable(file.toString(), failure);
  }

  public static SkepException unreadable(String source, Exception failure) {
    return failure instanceof SkepException known
        ? known
        : UNREADABLE_FILE.of(source, reason(failure)).causedBy(failure);
  }

  public static SkepException unwritable(Location file, IOException failure) {
    return UNWRITABLE_FILE.of(file, reason(failure)).causedBy(failure);
  }

  /**
   * Why a file's footer could not be read. Its start is looked at only now, since on a remote file
   * system that is one more request.
   *
   * @param format its name with an article, such as "an ORC"
   */
  public static IOException withoutFooter(
      FileStatus file, String format, byte[] magic, FileSystem files, Exception failure)
      throws IOException {
    try (InputStream input = files.read(file)) {
      if (!Arrays.equals(input.readNBytes(magic.length), magic)) {
        return new IOException("it is not " + format + " file");
      }
    }
    String name = format.substring(format.indexOf(' ') + 1);
    return failure instanceof FileSystemException refused
        ? refused
        : new IOException("it is cut short, or its " + name + " footer is damaged", failure);
  }

  private static String reason(Exception failure) {
    String message = failure.getMessage();
    return switch (failure) {
      case UncheckedIOException unchecked -> reason(requireNonNull(unchecked.getCause()));
      case EOFException _ -> "it is cut short" + (message == null ? "" : " (" + message + ")");
      case NoSuchFileException _ -> "it no longer exists";
      case FileSystemException explained when explained.getReason() != null ->
          explained.getReason();
      case AccessDeniedException _ -> "permission denied";
      case IOException _ when message != null -> message;
      default -> "it is damaged (" + failure + ")";
    };
  }
}
