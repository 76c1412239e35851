package dev.skep.storage.commit;

import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Inode;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A disk that renames as S3 does, by copying and then deleting, so that a fault can come between.
 */
record ObjectStore(FileSystem disk) implements FileSystem {
  @Override
  public void rename(Location from, Location to) throws IOException {
    if (exists(to)) {
      throw new FileAlreadyExistsException(to.toString());
    }
    copy(from, to);
    delete(from);
  }

  @Override
  public boolean renamesAtomically(Location location) {
    return false;
  }

  @Override
  public void delete(Location location) throws IOException {
    if (isFolder(location)) {
      for (FileStatus child : list(location)) {
        delete(child.location());
      }
    }
    if (exists(location)) {
      disk.delete(location);
    }
  }

  @Override
  public void createFolder(Location folder) throws IOException {
    if (folder.isRoot() || !isFolder(folder)) {
      disk.createFolder(folder);
    }
  }

  @Override
  public void sync(Location location) {}

  @Override
  public Optional<FileStatus> status(Location location) throws IOException {
    return disk.status(location);
  }

  @Override
  public List<FileStatus> list(Location folder) throws IOException {
    return disk.list(folder);
  }

  @Override
  public SeekableByteChannel open(Location file) throws IOException {
    return disk.open(file);
  }

  @Override
  public OutputStream create(Location file) throws IOException {
    return disk.create(file);
  }

  @Override
  public boolean isSameDevice(Location first, Location second) {
    return true;
  }

  @Override
  public Inode inode(Location location) throws IOException {
    return disk.inode(location);
  }

  @Override
  public Optional<Path> localPath(Location location) {
    return disk.localPath(location);
  }
}
