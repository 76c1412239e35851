package dev.skep.fs.hadoop;

import static org.apache.hadoop.fs.Options.OpenFileOptions.FS_OPTION_OPENFILE_LENGTH;
import static org.apache.hadoop.fs.Options.OpenFileOptions.FS_OPTION_OPENFILE_READ_POLICY;
import static org.apache.hadoop.fs.Options.OpenFileOptions.FS_OPTION_OPENFILE_READ_POLICY_RANDOM;

import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Inode;
import dev.skep.storage.fs.Location;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.ParentNotDirectoryException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsCreateModes;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.fs.s3a.S3AFileSystem;
import org.apache.hadoop.fs.viewfs.ViewFileSystem;
import org.apache.hadoop.fs.viewfs.ViewFileSystem.MountPoint;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.protocol.EncryptionZone;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.util.functional.FutureIO;

/** One cluster or bucket, through Hadoop's client of it. */
final class HadoopFileSystem implements FileSystem {
  /** Any other is taken for an object store, whose protocol is safe on every file system. */
  private static final Set<String> ATOMIC_SCHEMES = Set.of("hdfs", "webhdfs", "swebhdfs");

  private static final int BUFFER_BYTES = 64 << 10;

  private final org.apache.hadoop.fs.FileSystem client;
  private final Calls calls;

  HadoopFileSystem(org.apache.hadoop.fs.FileSystem client, Calls calls) {
    this.client = client;
    this.calls = calls;
  }

  @Override
  public Optional<FileStatus> status(Location location) throws IOException {
    return calls.make(
        location,
        () -> {
          try {
            return Optional.of(describe(location, client.getFileStatus(path(location))));
          } catch (IOException e) {
            rethrowUnlessMissing(e);
            return Optional.empty();
          }
        });
  }

  @Override
  public List<FileStatus> list(Location folder) throws IOException {
    List<FileStatus> entries = entries(folder);
    if (entries.size() == 1 && entries.getFirst().location().equals(folder)) {
      throw new NotDirectoryException(folder.toString());
    }
    return entries;
  }

  /** One request for each folder, as a listing also tells of a file or of nothing. */
  @Override
  public List<FileStatus> dataFiles(Location location) throws IOException {
    List<FileStatus> files = new ArrayList<>();
    for (FileStatus entry : entries(location)) {
      if (entry.location().equals(location) || !entry.location().isHidden()) {
        files.addAll(entry.isFolder() ? dataFiles(entry.location()) : List.of(entry));
      }
    }
    return files;
  }

  /** What a folder holds, through all the pages of its listing; or a file itself. */
  private List<FileStatus> entries(Location location) throws IOException {
    return calls.make(
        location,
        () -> {
          try {
            return Arrays.stream(client.listStatus(path(location)))
                .map(entry -> describe(locate(entry.getPath(), location), entry))
                .sorted(Comparator.comparing(FileStatus::location))
                .toList();
          } catch (IOException e) {
            rethrowUnlessMissing(e);
            return List.of();
          }
        });
  }

  private static Location locate(Path entry, Location listed) {
    return entry.toUri().getPath().equals(listed.path()) ? listed : listed.child(entry.getName());
  }

  /** HDFS reports a file among a path's folders as a denial. */
  private static void rethrowUnlessMissing(IOException failure) throws IOException {
    boolean missing =
        failure instanceof FileNotFoundException
            || failure instanceof ParentNotDirectoryException
            || (failure instanceof AccessControlException
                && String.valueOf(failure.getMessage()).contains("(is not a directory)"));
    if (!missing) {
      throw failure;
    }
  }

  @Override
  public SeekableByteChannel open(Location file) throws IOException {
    FileStatus status = status(file).orElseThrow(() -> new NoSuchFileException(file.toString()));
    if (status.isFolder()) {
      throw new FileSystemException(file.toString(), null, "Is a directory");
    }
    return open(status);
  }

  @Override
  public SeekableByteChannel open(FileStatus file) throws IOException {
    return calls.make(
        file.location(),
        () ->
            new StreamChannel(
                FutureIO.awaitFuture(
                    client
                        .openFile(path(file.location()))
                        .optLong(FS_OPTION_OPENFILE_LENGTH, file.size())
                        .opt(FS_OPTION_OPENFILE_READ_POLICY, FS_OPTION_OPENFILE_READ_POLICY_RANDOM)
                        .build()),
                file,
                client instanceof S3AFileSystem,
                calls));
  }

  /** Without {@code SYNC_BLOCK}, a closed file's blocks may be only in the data nodes' memory. */
  @Override
  public OutputStream create(Location file) throws IOException {
    Path path = path(file);
    return calls.make(
        file,
        () ->
            new DurableOutput(
                client.create(
                    path,
                    FsCreateModes.applyUMask(
                        FsPermission.getFileDefault(), FsPermission.getUMask(client.getConf())),
                    EnumSet.of(CreateFlag.CREATE, CreateFlag.OVERWRITE, CreateFlag.SYNC_BLOCK),
                    BUFFER_BYTES,
                    client.getDefaultReplication(path),
                    client.getDefaultBlockSize(path),
                    null),
                file,
                calls));
  }

  @Override
  public void createFolder(Location folder) throws IOException {
    if (!folder.isRoot() && !calls.make(folder, () -> client.mkdirs(path(folder)))) {
      throw new FileSystemException(folder.toString(), null, "Cannot create the folder");
    }
  }

  /**
   * Hadoop's plain rename moves a source into a folder that is in its way, and gives no reasons.
   */
  @Override
  public void rename(Location from, Location to) throws IOException {
    if (client instanceof DistributedFileSystem hdfs) {
      try {
        calls.run(from, () -> hdfs.rename(path(from), path(to), Options.Rename.NONE));
      } catch (FileAlreadyExistsException _) {
        throw new FileAlreadyExistsException(to.toString());
      }
    } else if (exists(to)) {
      throw new FileAlreadyExistsException(to.toString());
    } else if (!calls.make(from, () -> client.rename(path(from), path(to)))) {
      throw new FileSystemException(from.toString(), to.toString(), "Cannot rename");
    }
  }

  @Override
  public boolean renamesAtomically(Location location) {
    if (client instanceof ViewFileSystem view) {
      return mountOf(location, view)
          .filter(
              mount ->
                  Arrays.stream(mount.getTargetFileSystemURIs())
                      .allMatch(target -> "hdfs".equals(target.getScheme())))
          .isPresent();
    }
    return ATOMIC_SCHEMES.contains(location.scheme());
  }

  @Override
  public boolean isSameDevice(Location first, Location second) throws IOException {
    return first.equals(second) || device(first).equals(device(second));
  }

  /** No rename leaves an encryption zone of HDFS, or a mount of a view. */
  private String device(Location location) throws IOException {
    return calls.make(
        location,
        () ->
            switch (client) {
              case DistributedFileSystem hdfs
                  when hdfs.getFileStatus(path(location)).isEncrypted() ->
                  Optional.ofNullable(hdfs.getEZForPath(path(location)))
                      .map(EncryptionZone::getPath)
                      .orElse("");
              case ViewFileSystem view ->
                  mountOf(location, view).map(HadoopFileSystem::placeOf).orElse("");
              default -> "";
            });
  }

  /** The innermost mount around a location. Hadoop's own answer overflows the stack outside one. */
  private static Optional<MountPoint> mountOf(Location location, ViewFileSystem view) {
    return Arrays.stream(view.getMountPoints())
        .filter(mount -> location.withPath(placeOf(mount)).contains(location))
        .max(Comparator.comparingInt(mount -> placeOf(mount).length()));
  }

  private static String placeOf(MountPoint mount) {
    return mount.getMountedOnPath().toUri().getPath();
  }

  @Override
  public void delete(Location location) throws IOException {
    if (!calls.make(location, () -> client.delete(path(location), true)) && exists(location)) {
      throw new FileSystemException(location.toString(), null, "Cannot delete");
    }
  }

  @Override
  public void sync(Location location) {
    // A name is durable once its server has answered, and contents once their stream is closed.
  }

  @Override
  public Inode inode(Location location) {
    return new HadoopInode(client, location, path(location), calls);
  }

  @Override
  public Optional<java.nio.file.Path> localPath(Location location) {
    return Optional.empty();
  }

  /** Every file that matters has been closed by its writer, who heard of any failure. */
  @Override
  public void close() {
    IOUtils.closeStream(client);
  }

  /** With no scheme, as the location may spell it otherwise than the client does. */
  private static Path path(Location location) {
    return new Path(null, null, location.path());
  }

  private static FileStatus describe(Location location, org.apache.hadoop.fs.FileStatus status) {
    return new FileStatus(
        location,
        status.isDirectory(),
        status.isDirectory() ? 0 : status.getLen(),
        Instant.ofEpochMilli(status.getModificationTime()));
  }
}
