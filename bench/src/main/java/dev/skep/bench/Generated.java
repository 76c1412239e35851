package dev.skep.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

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
        delete(unfinished);
      }
      maker.fill(Files.createDirectories(unfinished));
      Files.move(unfinished, folder);
    }
    return folder;
  }

  static void delete(Path folder) throws IOException {
    MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
  }

  static void write(Path file, Stream<String> lines) throws IOException {
    MoreFiles.asCharSink(file, UTF_8).writeLines(lines, "\n");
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
