package dev.skep.storage.fs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The names that one place goes by. */
public final class Spellings {
  private static final List<String> S3_SCHEMES = List.of("s3a", "s3", "s3n");
  private static final String HDFS_PORT = ":8020";

  private Spellings() {}

  /** The same for all the spellings of a place. */
  public static Location canonical(Location location) {
    return of(location).getFirst();
  }

  /** As {@link #canonical}, but what lies on the real disk is named there, with links followed. */
  public static Location real(Location location, FileSystem files) throws IOException {
    Optional<Path> path = files.localPath(location);
    if (path.isEmpty()) {
      return canonical(location);
    }
    return Location.of(Files.exists(path.get()) ? path.get().toRealPath() : path.get());
  }

  /** Every spelling, the given one included. */
  public static List<Location> of(Location location) {
    String authority = location.authority();
    if (S3_SCHEMES.contains(location.scheme())) {
      return S3_SCHEMES.stream()
          .map(scheme -> new Location(scheme, authority, location.path()))
          .toList();
    }
    String host =
        authority.endsWith(HDFS_PORT)
            ? authority.substring(0, authority.length() - HDFS_PORT.length())
            : authority;
    if (!location.scheme().equals("hdfs") || host.isEmpty() || host.contains(":")) {
      return List.of(location);
    }
    return List.of(
        new Location("hdfs", host, location.path()),
        new Location("hdfs", host + HDFS_PORT, location.path()));
  }
}
