package dev.skep.session.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.Source;
import dev.skep.session.Environment;
import dev.skep.syntax.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A script on the real disk. */
public final class ScriptFile {
  private static final ErrorCode SCRIPT_IS_FOLDER =
      ErrorCode.execution("SCRIPT_IS_FOLDER", "%s is a folder, not a script");

  private ScriptFile() {}

  /** The statements. Their places name the file from the working directory, if it lies below. */
  public static List<Source> statements(Path file, Environment environment) throws IOException {
    Path directory = environment.workingDirectory();
    String name = (file.startsWith(directory) ? directory.relativize(file) : file).toString();
    if (Files.isDirectory(file)) {
      throw SCRIPT_IS_FOLDER.of(name);
    }
    return Scripts.split(name, text(file));
  }

  public static String text(Path file) throws IOException {
    // Files.readString would refuse a script with an old comment in another encoding.
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
