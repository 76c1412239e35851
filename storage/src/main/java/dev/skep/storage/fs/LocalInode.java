package dev.skep.storage.fs;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessMode;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A file or folder on this machine's disk. */
record LocalInode(Location location, Path path) implements Inode {
  private static final long HDFS_BLOCK_SIZE = 128L << 20;
  private static final int OWNER_READS = 0b100_000_000;

  @Override
  public Optional<Attributes> attributes() throws IOException {
    if (!Files.exists(path)) {
      return Optional.empty();
    }
    PosixFileAttributes posix = view().readAttributes();
    return Optional.of(
        new Attributes(
            posix.permissions().stream().mapToInt(LocalInode::bit).sum(),
            posix.owner().getName(),
            posix.group().getName(),
            posix.lastAccessTime().toInstant(),
            posix.isDirectory() ? 0 : 1,
            posix.isDirectory() ? 0 : HDFS_BLOCK_SIZE));
  }

  @Override
  public Optional<Checksum> checksum() {
    return Optional.empty();
  }

  @Override
  public Space space() {
    File file = path.toFile();
    return new Space(
        file.getTotalSpace(), file.getTotalSpace() - file.getFreeSpace(), file.getUsableSpace());
  }

  @Override
  public boolean permits(AccessMode access) {
    return switch (access) {
      case READ -> Files.isReadable(path);
      case WRITE -> Files.isWritable(path);
      case EXECUTE -> Files.isExecutable(path);
    };
  }

  @Override
  public void setMode(int mode) throws IOException {
    view()
        .setPermissions(
            Arrays.stream(PosixFilePermission.values())
                .filter(permission -> (mode & bit(permission)) != 0)
                .collect(Collectors.toSet()));
  }

  /** A cluster's users and groups are not this machine's, so the warehouse's files keep theirs. */
  @Override
  public void setOwner(String owner, String group) throws IOException {
    if (!location.scheme().equals(Location.FILE)) {
      return;
    }
    UserPrincipalLookupService names = path.getFileSystem().getUserPrincipalLookupService();
    try {
      if (!owner.isEmpty()) {
        view().setOwner(names.lookupPrincipalByName(owner));
      }
      if (!group.isEmpty()) {
        view().setGroup(names.lookupPrincipalByGroupName(group));
      }
    } catch (UserPrincipalNotFoundException e) {
      throw new FileSystemException(
          location.toString(), null, "No such user or group: " + e.getName());
    }
  }

  @Override
  public void setTimes(@Nullable Instant modifiedAt, @Nullable Instant accessedAt)
      throws IOException {
    view()
        .setTimes(
            modifiedAt == null ? null : FileTime.from(modifiedAt),
            accessedAt == null ? null : FileTime.from(accessedAt),
            null);
  }

  @Override
  public void setCopies(short copies) {
    // One disk holds one copy.
  }

  @Override
  public OutputStream append() throws IOException {
    return Files.newOutputStream(path, CREATE, APPEND);
  }

  @Override
  public void deleteEmptyFolder() throws IOException {
    Files.delete(path);
  }

  private PosixFileAttributeView view() {
    return Files.getFileAttributeView(path, PosixFileAttributeView.class);
  }

  private static int bit(PosixFilePermission permission) {
    return OWNER_READS >> permission.ordinal();
  }
}
