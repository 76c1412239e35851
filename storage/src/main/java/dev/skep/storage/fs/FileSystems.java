package dev.skep.storage.fs;

import dev.skep.core.setting.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** All the file systems that a session can reach, each chosen by its scheme. */
public final class FileSystems implements FileSystem {
  private final Path warehouseRoot;
  private final FileSystem local;
  private final FileSystem archives = new ArchiveFileSystem(this);
  private final RemoteFileSystems remote;

  /** The file systems of a warehouse whose {@code skep:} paths lie below the given folder. */
  public FileSystems(Path warehouseRoot) {
    this(warehouseRoot, RootGuard.NONE, Map.of(), () -> Settings.DEFAULTS);
  }

  /** Remote ones follow the environment variables, and the settings as they are at each moment. */
  public FileSystems(
      Path warehouseRoot,
      RootGuard guard,
      Map<String, String> variables,
      Supplier<Settings> settings) {
    this(warehouseRoot, guard, new RemoteFileSystems(new HadoopSettings(variables, settings)));
  }

  FileSystems(Path warehouseRoot, RootGuard guard, RemoteFileSystems remote) {
    this.warehouseRoot = warehouseRoot;
    this.remote = remote;
    local = new LocalFileSystem(warehouseRoot, guard);
  }

  private FileSystem of(Location location) throws IOException {
    return switch (location.scheme()) {
      case Location.FILE, Location.WAREHOUSE -> local;
      case HadoopArchive.SCHEME -> archives;
      default -> remote.of(location);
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
  public List<FileStatus> dataFiles(Location location) throws IOException {
    return of(location).dataFiles(location);
  }

  @Override
  public SeekableByteChannel open(Location file) throws IOException {
    return of(file).open(file);
  }

  @Override
  public SeekableByteChannel open(FileStatus file) throws IOException {
    return of(file.location()).open(file);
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
  public boolean renamesAtomically(Location location) throws IOException {
    return of(location).renamesAtomically(location);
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
  public Inode inode(Location location) throws IOException {
    return of(location).inode(location);
  }

  @Override
  public Optional<Path> localPath(Location location) {
    return location.scheme().equals(Location.FILE) || location.scheme().equals(Location.WAREHOUSE)
        ? local.localPath(location)
        : Optional.empty();
  }

  @Override
  public FileAccess portable() {
    HadoopIdentity identity = remote.identity();
    return new FileAccess(warehouseRoot.toString(), identity.user(), identity.properties());
  }

  @Override
  public void close() {
    remote.close();
  }
}
