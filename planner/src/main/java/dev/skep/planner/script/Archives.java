package dev.skep.planner.script;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;

/** Unpacks the archives of ADD ARCHIVE, which Hadoop knows by the ends of their names. */
final class Archives {
  private Archives() {}

  static void unpack(Path archive, Path folder) throws IOException {
    String name = archive.toString().toLowerCase(Locale.ROOT);
    try (InputStream bytes = new BufferedInputStream(Files.newInputStream(archive))) {
      if (name.endsWith(".zip") || name.endsWith(".jar")) {
        unpack(new ZipArchiveInputStream(bytes), folder);
      } else if (name.endsWith(".tar.gz") || name.endsWith(".tgz")) {
        unpack(new TarArchiveInputStream(new GZIPInputStream(bytes)), folder);
      } else if (name.endsWith(".tar")) {
        unpack(new TarArchiveInputStream(bytes), folder);
      } else {
        throw new IOException(
            "the archive " + archive + " is no .zip, .jar, .tar, .tar.gz or .tgz");
      }
    }
  }

  /** Links are made last, so that no entry can be written through one to a place outside. */
  private static void unpack(ArchiveInputStream<?> entries, Path folder) throws IOException {
    Map<Path, Path> links = new LinkedHashMap<>();
    Files.createDirectories(folder);
    for (ArchiveEntry entry = entries.getNextEntry();
        entry != null;
        entry = entries.getNextEntry()) {
      Path target = entry.resolveIn(folder);
      Files.createDirectories(entry.isDirectory() ? target : requireNonNull(target.getParent()));
      if (entry instanceof TarArchiveEntry link && link.isSymbolicLink()) {
        links.put(target, Path.of(link.getLinkName()));
      } else if (entry instanceof TarArchiveEntry link && link.isLink()) {
        links.put(target, folder.resolve(link.getLinkName()));
      } else if (!entry.isDirectory()) {
        Files.copy(entries, target, StandardCopyOption.REPLACE_EXISTING);
        // YARN makes all that it unpacks executable.
        target.toFile().setExecutable(true);
      }
    }
    for (Map.Entry<Path, Path> link : links.entrySet()) {
      Files.createSymbolicLink(link.getKey(), link.getValue());
    }
  }
}
