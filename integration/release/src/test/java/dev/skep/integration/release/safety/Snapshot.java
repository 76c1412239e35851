package dev.skep.integration.release.safety;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All that a folder held at one moment. */
record Snapshot(Path root, List<Path> folders, Map<Path, ByteBuffer> files) {
  static Snapshot of(Path root) throws IOException {
    List<Path> paths = pathsIn(root);
    Map<Path, ByteBuffer> files = new HashMap<>();
    for (Path path : paths) {
      if (!Files.isDirectory(path)) {
        files.put(path, ByteBuffer.wrap(Files.readAllBytes(path)));
      }
    }
    return new Snapshot(root, paths.stream().filter(Files::isDirectory).toList(), files);
  }

  /** A folder and all below it, parents first. */
  static List<Path> pathsIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.sorted().toList();
    }
  }

  void restore() throws IOException {
    MoreFiles.deleteDirectoryContents(root);
    for (Path folder : folders) {
      Files.createDirectories(folder);
    }
    for (Map.Entry<Path, ByteBuffer> file : files.entrySet()) {
      Files.write(file.getKey(), file.getValue().array());
    }
  }
}
