package dev.skep.testsupport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that is checked in, and that a test makes from the declarations in the code. */
public final class GeneratedFile {
  /** What the first line of such a file says. */
  public static final String NOTE = "Generated: mvn verify -Dskep.regenerate";

  private GeneratedFile() {}

  /** Fails unless the file has this content. With {@code -Dskep.regenerate} it writes the file. */
  public static void assertCurrent(Path file, String content) throws IOException {
    if (System.getProperty("skep.regenerate") != null) {
      Files.writeString(file, content);
    } else if (!Files.readString(file).equals(content)) {
      throw new AssertionError(file + " is out of date. " + NOTE);
    }
  }
}
