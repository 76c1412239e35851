package dev.skep.engine.spark.cluster;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Writes a zip file that keeps permissions. It compresses nothing, as it holds mostly jars. */
final class Zip {
  private static final int EXECUTABLE = 0755;
  private static final int READABLE = 0644;

  private final ZipArchiveOutputStream output;

  /** Adds what a file is to hold. */
  @FunctionalInterface
  interface Contents {
    void addTo(Zip zip) throws IOException;
  }

  private Zip(ZipArchiveOutputStream output) {
    this.output = output;
  }

  static void write(Path file, Contents contents) throws IOException {
    try (ZipArchiveOutputStream output = new ZipArchiveOutputStream(file)) {
      output.setMethod(ZipArchiveOutputStream.STORED);
      contents.addTo(new Zip(output));
    }
  }

  /** Adds a file or folder under the name. A folder with the empty name is the top. */
  void add(Path source, String name) throws IOException {
    add(source, name, Set.of());
  }

  /** The same without the files and folders that have these names. Links are followed. */
  void add(Path source, String name, Set<String> leftOut) throws IOException {
    if (Files.isDirectory(source)) {
      String prefix = name.isEmpty() ? "" : name + "/";
      if (!prefix.isEmpty()) {
        output.putArchiveEntry(entry(prefix, EXECUTABLE));
        output.closeArchiveEntry();
      }
      for (Path child : MoreFiles.listFiles(source)) {
        String last = String.valueOf(child.getFileName());
        if (!leftOut.contains(last) && Files.exists(child)) {
          add(child, prefix + last, leftOut);
        }
      }
    } else {
      output.putArchiveEntry(entry(name, Files.isExecutable(source) ? EXECUTABLE : READABLE));
      Files.copy(source, output);
      output.closeArchiveEntry();
    }
  }

  /** Adds the entries of a class path to a folder, under names that sort in their order. */
  void addNumbered(List<Path> classPath, String folder) throws IOException {
    for (int index = 0; index < classPath.size(); index++) {
      Path entry = classPath.get(index);
      add(entry, String.format(Locale.ROOT, "%s/%04d-%s", folder, index, entry.getFileName()));
    }
  }

  private static ZipArchiveEntry entry(String name, int permissions) {
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setUnixMode(permissions);
    return entry;
  }
}
