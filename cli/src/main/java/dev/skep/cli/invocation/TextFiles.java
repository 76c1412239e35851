package dev.skep.cli.invocation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.Failures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the files that arguments name. */
public final class TextFiles {
  private static final ErrorCode FILE_IS_FOLDER =
      ErrorCode.execution("FILE_IS_FOLDER", "%s is a folder, not a file");

  private TextFiles() {}

  public static String read(Path file) {
    if (Files.isDirectory(file)) {
      throw FILE_IS_FOLDER.of(file);
    }
    try {
      // Files.readString would refuse a script with an old comment in another encoding.
      return withoutMark(new String(Files.readAllBytes(file), UTF_8));
    } catch (IOException e) {
      throw Failures.of(e);
    }
  }

  public static String password(Path file) {
    return read(file).strip();
  }

  /** Editors on Windows start a file with a byte order mark. */
  static String withoutMark(String text) {
    return CharMatcher.is('\uFEFF').trimLeadingFrom(text);
  }
}
