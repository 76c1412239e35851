package dev.skep.storage.fs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Hadoop's clients of file systems, as the part {@code fs-hadoop} provides them. */
public interface Hadoop {
  /** What the given site files set, with their variables and inclusions resolved. */
  Map<String, String> readSite(List<Path> files) throws IOException;

  /** Connects to the file system with the given root, or fails within seconds. */
  FileSystem connect(Location root, HadoopIdentity identity) throws IOException;
}
