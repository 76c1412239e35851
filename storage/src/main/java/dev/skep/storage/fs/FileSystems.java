package dev.skep.storage.fs;

import dev.skep.core.error.ErrorCode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** All the file systems that a session can reach, each chosen by its scheme. */
public final class FileSystems implements FileSystem {
  private static final ErrorCode UNKNOWN_FILE_SYSTEM =
      ErrorCode.semantic(
              "UNKNOWN_FILE_SYSTEM",
              "Skep does not support the file system of %s. To keep such paths in the warehouse, SET skep.fs.mounts=%s=/")
          .withSqlState("0A000");

  private final FileSystem local;
  private final FileSystem archives = new ArchiveFileSystem(this);

  /** The file systems of a warehouse whose {@code skep:} paths lie below the given folder. */
  public FileSystems(Path warehouseRoot) {
    local = new LocalFileSystem(warehouseRoot);
  }

  private FileSystem of(Location location) {
    return switch (location.scheme()) {
      case Location.FILE, Location.WAREHOUSE -> local;
      case HadoopArchive.SCHEME -> archives;
      default ->
          throw UNKNOWN_FILE_SYSTEM.of(location, location.scheme() + "://" + location.authority());
    };
  }

  @Override
  public Optional<FileStatus> status(Location location) throws IOException {
    return of(location).status(location);
  }

  @Override
  public List<FileStatus> list(Location folder) throws IOException {
    return of(folder).list(folder);
  }

  @Override
  public SeekableByteChannel open(Location file) throws IOException {
    return of(file).open(file);
  }

  @Override
  public OutputStream create(Location file) throws IOException {
    return of(file).create(file);
  }

  @Override
  public void createFolder(Location folder) throws IOException {
    of(folder).createFolder(folder);
  }

  @Override
  public void rename(Location from, Location to) throws IOException {
    if (!of(from).equals(of(to))) {
      throw new AtomicMoveNotSupportedException(
          from.toString(), to.toString(), "Not on one file system");
    }
    of(from).rename(from, to);
  }

  @Override
  public boolean isSameDevice(Location first, Location second) throws IOException {
    return of(first).equals(of(second)) && of(first).isSameDevice(first, second);
  }

  @Override
  public void delete(Location location) throws IOException {
    of(location).delete(location);
  }

  @Override
  public void sync(Location location) throws IOException {
    of(location).sync(location);
  }

  @Override
  public Optional<Path> localPath(Location location) {
    return of(location).localPath(location);
  }
}
