package dev.skep.storage.fs;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** This machine's disk: all of it as {@code file:}, and the warehouse's root as {@code skep:}. */
final class LocalFileSystem implements FileSystem {
  private final Path warehouseRoot;
  private final RootGuard guard;

  LocalFileSystem(Path warehouseRoot, RootGuard guard) {
    this.guard = guard;
    this.warehouseRoot = warehouseRoot;
  }

  @Override
  public Optional<FileStatus> status(Location location) throws IOException {
    Path path = path(location);
    try {
      BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
      boolean folder = attributes.isDirectory();
      return Optional.of(
          new FileStatus(
              location,
              folder,
              folder ? 0 : attributes.size(),
              attributes.lastModifiedTime().toInstant()));
    } catch (NoSuchFileException e) {
      // The warehouse's root is only made on the first write.
      return location.isRoot()
          ? Optional.of(new FileStatus(location, true, 0, Instant.EPOCH))
          : Optional.empty();
    } catch (AccessDeniedException e) {
      throw e;
    } catch (FileSystemException e) {
      if (Files.isDirectory(path(location.parent()))) {
        throw e;
      }
      return Optional.empty();
    }
  }

  @Override
  public List<FileStatus> list(Location folder) throws IOException {
    List<FileStatus> children = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(path(folder))) {
      for (Path entry : entries) {
        Location child = folder.child(entry.getFileName().toString());
        Optional<FileStatus> status = status(child);
        // A link to nothing, or a name that is not UTF-8, is listed, so that reading it fails.
        if (status.isPresent() || Files.exists(entry, NOFOLLOW_LINKS)) {
          children.add(status.orElseGet(() -> new FileStatus(child, false, 1, Instant.EPOCH)));
        }
      }
    } catch (NoSuchFileException e) {
      return List.of();
    }
    children.sort(Comparator.comparing(FileStatus::location));
    return children;
  }

  @Override
  public SeekableByteChannel open(Location file) throws IOException {
    return FileChannel.open(path(file));
  }

  @Override
  public OutputStream create(Location file) throws IOException {
    createFolder(file.parent());
    return Files.newOutputStream(path(file));
  }

  @Override
  public void createFolder(Location folder) throws IOException {
    Path path = path(folder, true);
    if (!Files.isDirectory(path)) {
      Files.createDirectories(path);
    }
  }

  @Override
  public void rename(Location from, Location to) throws IOException {
    Path target = path(to);
    if (Files.exists(target, NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(to.toString());
    }
    Files.move(path(from), target, ATOMIC_MOVE);
  }

  @Override
  public boolean isSameDevice(Location first, Location second) throws IOException {
    return first.equals(second) || mountPoint(path(first)).equals(mountPoint(path(second)));
  }

  /**
   * A rename fails between two mounts of one disk too, so device numbers are not enough. File
   * stores would do, but each reads the system's whole table of mounts.
   */
  private static Path mountPoint(Path path) throws IOException {
    Path top = path.toRealPath();
    Object device = Files.getAttribute(top, "unix:dev");
    for (Path above = top.getParent();
        above != null && device.equals(Files.getAttribute(above, "unix:dev"));
        above = above.getParent()) {
      top = above;
    }
    return top;
  }

  @Override
  public void delete(Location location) throws IOException {
    delete(path(location));
  }

  private static void delete(Path path) throws IOException {
    if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
        for (Path entry : entries) {
          delete(entry);
        }
      } catch (NoSuchFileException deletedByAnother) {
        return;
      }
    }
    Files.deleteIfExists(path);
  }

  @Override
  public void sync(Location location) throws IOException {
    try (FileChannel channel = FileChannel.open(path(location))) {
      channel.force(true);
    }
  }

  @Override
  public Inode inode(Location location) throws IOException {
    return new LocalInode(location, path(location));
  }

  @Override
  public Optional<Path> localPath(Location location) {
    return Optional.of(
        location.scheme().equals(Location.FILE)
            ? Path.of(location.path())
            : warehouseRoot.resolve(location.path().substring(1)));
  }

  private Path path(Location location) throws IOException {
    return path(location, false);
  }

  private Path path(Location location, boolean writing) throws IOException {
    if (location.scheme().equals(Location.WAREHOUSE)) {
      guard.check(location, writing);
    }
    try {
      return localPath(location).orElseThrow();
    } catch (InvalidPathException e) {
      throw new FileSystemException(location.toString(), null, e.getReason());
    }
  }
}
