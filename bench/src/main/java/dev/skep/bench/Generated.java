package dev.skep.bench;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder of data that is made once. It gets its name only when it is whole. */
final class Generated {
  /** Writes the data into an empty folder. */
  interface Maker {
    void fill(Path folder) throws IOException;
  }

  private Generated() {}

  static Path folder(Path folder, Maker maker) throws IOException {
    if (Files.notExists(folder)) {
      System.err.println("Generating " + folder);
      Path unfinished = Path.of(folder + ".unfinished");
      if (Files.exists(unfinished)) {
        MoreFiles.deleteRecursively(unfinished, RecursiveDeleteOption.ALLOW_INSECURE);
      }
      maker.fill(Files.createDirectories(unfinished));
      Files.move(unfinished, folder);
    }
    return folder;
  }

  /** The path as a string in SQL. */
  static String quoted(Path path) {
    return "'" + path + "'";
  }

  /** The clause that puts a Hive table in a folder of the real disk. */
  static String location(Path folder) {
    return "LOCATION 'file://" + folder + "'";
  }
}
