package dev.skep.storage.fs;

import dev.skep.core.setting.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Empty stand-ins for all the file systems that Skep supports, the real disk included. Whatever a
 * location says, its file lies in one throw-away folder.
 */
public final class ConfinedFileSystem implements FileSystem {
  private final RemoteFileSystems remote;
  private final FileSystem folder;

  public ConfinedFileSystem(
      Path folder, Map<String, String> variables, Supplier<Settings> settings) {
    this.remote = new RemoteFileSystems(new HadoopSettings(variables, settings));
    this.folder = new LocalFileSystem(folder, RootGuard.NONE);
  }

  private Location inside(Location location) {
    if (location.isRemote()) {
      remote.checkKnown(location);
    }
    return new Location(
        Location.WAREHOUSE, "", location.scheme() + "@" + location.authority() + location.path());
  }

  private static FileStatus at(Location location, FileStatus status) {
    return new FileStatus(location, status.isFolder(), status.size(), status.modifiedAt());
  }

  @Override
  public Optional<FileStatus> status(Location location) throws IOException {
    if (location.isRoot()) {
      createFolder(location);
    }
    return folder.status(inside(location)).map(status -> at(location, status));
  }

  @Override
  public List<FileStatus> list(Location parent) throws IOException {
    return folder.list(inside(parent)).stream()
        .map(status -> at(parent.child(status.name()), status))
        .toList();
  }

  @Override
  public SeekableByteChannel open(Location file) throws IOException {
    return folder.open(inside(file));
  }

  @Override
  public OutputStream create(Location file) throws IOException {
    return folder.create(inside(file));
  }

  @Override
  public void createFolder(Location location) throws IOException {
    folder.createFolder(inside(location));
  }

  @Override
  public void rename(Location from, Location to) throws IOException {
    folder.rename(inside(from), inside(to));
  }

  @Override
  public boolean isSameDevice(Location first, Location second) {
    return true;
  }

  @Override
  public void delete(Location location) throws IOException {
    folder.delete(inside(location));
  }

  @Override
  public void sync(Location location) {
    // Nothing here needs to outlive the process.
  }

  @Override
  public Inode inode(Location location) throws IOException {
    return folder.inode(inside(location));
  }

  @Override
  public Optional<Path> localPath(Location location) {
    return folder.localPath(inside(location));
  }
}
