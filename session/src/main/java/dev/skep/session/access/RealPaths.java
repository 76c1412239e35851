package dev.skep.session.access;

import static java.util.Objects.requireNonNull;

import dev.skep.storage.commit.Warehouse;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;

/** Follows links, to tell where a path really leads. */
public record RealPaths(Warehouse warehouse) {
  /**
   * Whether a location, and all below it, lies inside the bounds. Bounds on the real disk are taken
   * as they are written, so that a link in their own place leads out of them too.
   */
  public boolean staysWithin(Location location, Location bounds) {
    try {
      Location limit = bounds.scheme().equals(Location.FILE) ? bounds : of(bounds);
      Location target = of(location);
      if (!isWithin(target, limit)) {
        return false;
      }
      for (Path link : linksBelow(target)) {
        if (!Files.isRegularFile(link) || !isWithin(Location.of(link.toRealPath()), limit)) {
          return false;
        }
      }
      return true;
    } catch (IOException _) {
      // What cannot be followed, such as a link to nowhere, cannot be vouched for.
      return false;
    }
  }

  /** The location on the real disk with no link in it, or itself if it lies elsewhere. */
  public Location of(Location location) throws IOException {
    if (!List.of(Location.FILE, Location.WAREHOUSE).contains(location.scheme())) {
      return location;
    }
    Path path = warehouse.files().localPath(location).orElseThrow();
    Path existing = path;
    while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
      existing = requireNonNull(existing.getParent());
    }
    return Location.of(existing.toRealPath().resolve(existing.relativize(path)));
  }

  /** Bounds reach into a folder of the warehouse's own only if they lie in it themselves. */
  private boolean isWithin(Location target, Location limit) throws IOException {
    if (!limit.contains(target) || target.path().contains("/" + Location.RESERVED_PREFIX)) {
      return false;
    }
    for (Location folder : warehouse.ownFolders()) {
      Location own = of(folder);
      if ((own.contains(target) || target.contains(own)) && !own.contains(limit)) {
        return false;
      }
    }
    return true;
  }

  private static List<Path> linksBelow(Location location) throws IOException {
    List<Path> links = new ArrayList<>();
    if (location.scheme().equals(Location.FILE)) {
      Files.walkFileTree(
          Path.of(location.path()),
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (attributes.isSymbolicLink()) {
                links.add(file);
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
              // It may be yet to be written, or a commit may just have moved it.
              if (e instanceof NoSuchFileException) {
                return FileVisitResult.CONTINUE;
              }
              throw e;
            }
          });
    }
    return links;
  }
}
