package dev.skep.storage.fs;

import dev.skep.core.error.ErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Files and folders by location. Implementations are safe to use from many threads. */
public interface FileSystem extends AutoCloseable {
  /** Describes a file or folder, or gives nothing if there is none. */
  Optional<FileStatus> status(Location location) throws IOException;

  /** All that a folder holds, hidden or not, sorted by name. Empty if it is missing. */
  List<FileStatus> list(Location folder) throws IOException;

  /** Opens a file for reading at any position. */
  SeekableByteChannel open(Location file) throws IOException;

  /** Opens a file that has been listed, which spares an object store one request. */
  default SeekableByteChannel open(FileStatus file) throws IOException {
    return open(file.location());
  }

  /** Creates or empties a file, with any missing folders above it. The stream is not buffered. */
  OutputStream create(Location file) throws IOException;

  /** Creates a folder and any missing ones above it. It may exist already. */
  void createFolder(Location folder) throws IOException;

  /**
   * Renames a file or folder, into a folder that exists.
   *
   * @throws java.nio.file.FileAlreadyExistsException if the target exists
   * @throws java.nio.file.AtomicMoveNotSupportedException if it lies on another device
   */
  void rename(Location from, Location to) throws IOException;

  /**
   * Whether a rename there is one step. An object store instead copies each file, which appears
   * whole, and then deletes it: a rename that fails may leave any file at either end, or at both.
   */
  default boolean renamesAtomically(Location location) throws IOException {
    return true;
  }

  /** Whether one rename can reach from one existing location into another. */
  boolean isSameDevice(Location first, Location second) throws IOException;

  /** Deletes a file, or a folder with all below it, for good. It may be missing already. */
  void delete(Location location) throws IOException;

  /**
   * Makes a file's contents, or a folder's list of names, outlive a power cut. On a remote file
   * system they do so as soon as they are written.
   */
  void sync(Location location) throws IOException;

  /** The permissions, owner and the like of a file or folder. */
  Inode inode(Location location) throws IOException;

  /** What another process needs to reach the same files. */
  default FileAccess portable() {
    throw ErrorCode.NOT_SUPPORTED.of("reaching these files from another process");
  }

  /** Where the location lies on this machine's disk, if it does: for mapping it, or for DuckDB. */
  Optional<Path> localPath(Location location);

  /** Whether the disk of an existing folder has less than 5 GiB free, and less than 2%. */
  default boolean isNearlyFull(Location folder) {
    return localPath(folder)
        .map(Path::toFile)
        .filter(disk -> disk.getUsableSpace() < Math.min(5L << 30, disk.getTotalSpace() / 50))
        .isPresent();
  }

  default boolean exists(Location location) throws IOException {
    return status(location).isPresent();
  }

  default boolean isFolder(Location location) throws IOException {
    return status(location).filter(FileStatus::isFolder).isPresent();
  }

  /** Opens a file for reading from its start. The stream is not buffered. */
  default InputStream read(Location file) throws IOException {
    return Channels.newInputStream(open(file));
  }

  /** Opens a file that has been listed for reading from its start. */
  default InputStream read(FileStatus file) throws IOException {
    return Channels.newInputStream(open(file));
  }

  /** What matches a pattern with Hadoop's {@code * ? [a-z] [^a] {a,b}}, sorted by path. */
  default List<FileStatus> glob(Location pattern) throws IOException {
    return Glob.expand(this, pattern);
  }

  /**
   * The files that hold a table's or partition's rows, in the order of their paths: those in its
   * folder and subfolders that are not hidden. A location that is itself a file gives that file.
   */
  default List<FileStatus> dataFiles(Location location) throws IOException {
    Optional<FileStatus> status = status(location);
    List<FileStatus> files = new ArrayList<>();
    if (status.isPresent()) {
      collectDataFiles(status.get(), files);
    }
    return files;
  }

  private void collectDataFiles(FileStatus status, List<FileStatus> files) throws IOException {
    if (!status.isFolder()) {
      files.add(status);
      return;
    }
    for (FileStatus child : list(status.location())) {
      if (!child.location().isHidden()) {
        collectDataFiles(child, files);
      }
    }
  }

  /** Ends any connections. */
  @Override
  default void close() {}

  /** Copies a file, or a folder with all below it. Files at the target are replaced. */
  default void copy(Location from, Location to) throws IOException {
    if (isFolder(from)) {
      List<FileStatus> children = list(from);
      createFolder(to);
      for (FileStatus child : children) {
        copy(child.location(), to.child(child.name()));
      }
      return;
    }
    try (InputStream in = read(from);
        OutputStream out = create(to)) {
      in.transferTo(out);
    }
  }
}
