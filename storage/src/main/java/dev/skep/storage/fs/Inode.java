package dev.skep.storage.fs;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessMode;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a shell may see and change of one file or folder, beyond what tables need. A file system
 * passes over changes to what it does not keep, as S3 does those to permissions.
 */
public interface Inode {
  /**
   * @param mode the nine bits of the permissions
   * @param copies how many copies of a file's blocks are kept; 0 for a folder
   */
  record Attributes(
      int mode, String owner, String group, Instant accessedAt, int copies, long blockSize) {}

  /** The bytes of a whole file system. */
  record Space(long total, long used, long available) {}

  /** A checksum in hexadecimal, and the name of its algorithm. */
  record Checksum(String algorithm, String value) {}

  /** Nothing if the file system keeps none. */
  Optional<Attributes> attributes() throws IOException;

  Optional<Checksum> checksum() throws IOException;

  Space space() throws IOException;

  boolean permits(AccessMode access) throws IOException;

  void setMode(int mode) throws IOException;

  /** An empty name leaves the present one. */
  void setOwner(String owner, String group) throws IOException;

  /** A missing time leaves the present one. */
  void setTimes(@Nullable Instant modifiedAt, @Nullable Instant accessedAt) throws IOException;

  void setCopies(short copies) throws IOException;

  /** Opens a file at its end, and creates it if it is missing. */
  OutputStream append() throws IOException;

  /** Deletes a folder, and fails if it holds anything. */
  void deleteEmptyFolder() throws IOException;
}
