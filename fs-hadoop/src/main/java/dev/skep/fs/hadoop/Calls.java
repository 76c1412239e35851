package dev.skep.fs.hadoop;

import com.google.common.base.Throwables;
import dev.skep.core.part.ContextLoader;
import dev.skep.core.secret.Secrets;
import dev.skep.storage.fs.Location;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import org.apache.hadoop.fs.ParentNotDirectoryException;
import org.apache.hadoop.fs.PathIsNotEmptyDirectoryException;
import org.apache.hadoop.fs.s3a.UnknownStoreException;
import org.apache.hadoop.ipc.RemoteException;
import org.apache.hadoop.net.ConnectTimeoutException;
import org.apache.hadoop.security.AccessControlException;

/**
 * The way into one of Hadoop's clients. Its failures come out as the JDK's, on one line, with no
 * secret in them, and with no cause that could hold one.
 */
record Calls(Location root, Secrets secrets) {
  /** A call that gives a result. */
  interface Call<T> {
    T make() throws IOException;
  }

  /** A call that gives none. */
  interface Command {
    void run() throws IOException;
  }

  <T> T make(Location subject, Call<T> call) throws IOException {
    try (var _ = new ContextLoader(Calls.class)) {
      return call.make();
    } catch (RemoteException e) {
      throw translate(subject, e.unwrapRemoteException());
    } catch (IOException | RuntimeException e) {
      throw translate(subject, e);
    }
  }

  void run(Location subject, Command command) throws IOException {
    make(
        subject,
        () -> {
          command.run();
          return true;
        });
  }

  private IOException translate(Location subject, Exception failure) {
    String file = subject.toString();
    if (Throwables.getCausalChain(failure).stream().anyMatch(Calls::isNoConnection)) {
      return new IOException(
          "Cannot reach %s (%s). Check %s"
              .formatted(root, reason(Throwables.getRootCause(failure)), addressSettings()));
    }
    return switch (failure) {
      case UnknownStoreException _ ->
          new FileSystemException(file, null, "The bucket does not exist");
      case FileNotFoundException _ -> new NoSuchFileException(file);
      case org.apache.hadoop.fs.FileAlreadyExistsException _ ->
          new FileAlreadyExistsException(file);
      case ParentNotDirectoryException _ -> new NotDirectoryException(file);
      case PathIsNotEmptyDirectoryException _ -> new DirectoryNotEmptyException(file);
      case AccessControlException _ -> new AccessDeniedException(file, null, reason(failure));
      case AccessDeniedException _ ->
          new AccessDeniedException(
              file,
              null,
              "Permission denied. Check fs.s3a.access.key, fs.s3a.secret.key and the bucket's policy ("
                  + reason(Throwables.getRootCause(failure))
                  + ")");
      case EOFException _ -> new EOFException(reason(failure));
      default -> new FileSystemException(file, null, reason(failure));
    };
  }

  private static boolean isNoConnection(Throwable cause) {
    return cause instanceof ConnectException
        || cause instanceof ConnectTimeoutException
        || cause instanceof NoRouteToHostException
        || cause instanceof UnknownHostException
        || (cause instanceof SocketTimeoutException
            && "Connect timed out".equals(cause.getMessage()));
  }

  private String addressSettings() {
    return root.scheme().equals("s3a")
        ? "fs.s3a.endpoint"
        : "the location, fs.defaultFS and HADOOP_CONF_DIR";
  }

  /** A server's message goes on with its stack trace. */
  private String reason(Throwable failure) {
    String message = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    return secrets.redact(message).lines().findFirst().orElse("Input/output error");
  }
}
