package dev.skep.storage.fs;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Puts a file system's failures in the user's terms. */
public final class FileErrors {
  public static final ErrorCode FILE_ACCESS_FAILED =
      ErrorCode.execution("FILE_ACCESS_FAILED", "%s");

  private FileErrors() {}

  public static SkepException of(IOException cause) {
    return FILE_ACCESS_FAILED.of(describe(cause)).causedBy(cause);
  }

  /** The file and what is wrong with it. The JDK's own message is often only the file's name. */
  public static String describe(Exception cause) {
    if (!(cause instanceof FileSystemException failure) || failure.getReason() != null) {
      return String.valueOf(cause.getMessage());
    }
    String reason =
        switch (failure) {
          case NoSuchFileException _ -> "No such file or directory";
          case AccessDeniedException _ -> "Permission denied";
          case FileAlreadyExistsException _ -> "File exists";
          case NotDirectoryException _ -> "Not a directory";
          case DirectoryNotEmptyException _ -> "Directory is not empty";
          default -> "Input/output error";
        };
    return failure.getMessage() + ": " + reason;
  }
}
