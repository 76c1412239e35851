package dev.skep.fs.hadoop;

import dev.skep.storage.fs.Inode;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FsStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.fs.s3a.S3AFileSystem;
import org.jspecify.annotations.Nullable;

/** A file or folder of one of Hadoop's file systems. */
record HadoopInode(FileSystem client, Location location, Path path, Calls calls) implements Inode {
  private static final int PERMISSION_BITS = 0b111_111_111;
  private static final long UNCHANGED = -1;

  /** S3 keeps none, and a request for each file of a listing would only make them up. */
  @Override
  public Optional<Attributes> attributes() throws IOException {
    if (client instanceof S3AFileSystem) {
      return Optional.empty();
    }
    FileStatus status = calls.make(location, () -> client.getFileStatus(path));
    return Optional.of(
        new Attributes(
            status.getPermission().toShort() & PERMISSION_BITS,
            status.getOwner(),
            status.getGroup(),
            Instant.ofEpochMilli(status.getAccessTime()),
            status.getReplication(),
            status.getBlockSize()));
  }

  @Override
  public Optional<Checksum> checksum() throws IOException {
    return calls
        .make(location, () -> Optional.ofNullable(client.getFileChecksum(path)))
        .map(
            sum ->
                new Checksum(
                    sum.getAlgorithmName(),
                    HexFormat.of().formatHex(sum.getBytes(), 0, sum.getLength())));
  }

  @Override
  public Space space() throws IOException {
    FsStatus status = calls.make(location, () -> client.getStatus(path));
    return new Space(status.getCapacity(), status.getUsed(), status.getRemaining());
  }

  @Override
  public boolean permits(AccessMode access) throws IOException {
    FsAction action =
        switch (access) {
          case READ -> FsAction.READ;
          case WRITE -> FsAction.WRITE;
          case EXECUTE -> FsAction.EXECUTE;
        };
    try {
      calls.run(location, () -> client.access(path, action));
      return true;
    } catch (AccessDeniedException _) {
      return false;
    }
  }

  @Override
  public void setMode(int mode) throws IOException {
    calls.run(location, () -> client.setPermission(path, new FsPermission(mode)));
  }

  @Override
  public void setOwner(String owner, String group) throws IOException {
    calls.run(
        location,
        () ->
            client.setOwner(path, owner.isEmpty() ? null : owner, group.isEmpty() ? null : group));
  }

  @Override
  public void setTimes(@Nullable Instant modifiedAt, @Nullable Instant accessedAt)
      throws IOException {
    calls.run(location, () -> client.setTimes(path, millis(modifiedAt), millis(accessedAt)));
  }

  @Override
  public void setCopies(short copies) throws IOException {
    calls.run(location, () -> client.setReplication(path, copies));
  }

  @Override
  public OutputStream append() throws IOException {
    return calls.make(
        location,
        () ->
            new DurableOutput(
                client.exists(path) ? client.append(path) : client.create(path, false),
                location,
                calls));
  }

  @Override
  public void deleteEmptyFolder() throws IOException {
    calls.run(location, () -> client.delete(path, false));
  }

  private static long millis(@Nullable Instant time) {
    return time == null ? UNCHANGED : time.toEpochMilli();
  }
}
