package dev.skep.fs.hadoop;

import com.google.common.base.Throwables;
import dev.skep.core.part.ContextLoader;
import dev.skep.core.setting.Settings;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Hadoop;
import dev.skep.storage.fs.HadoopIdentity;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.security.PrivilegedExceptionAction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.SecurityUtil;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.UserGroupInformation.AuthenticationMethod;

/** Configures Hadoop's clients. Each belongs to one session, and none is in Hadoop's own cache. */
public final class HadoopClients implements Hadoop {
  /** Where Skep's defaults differ from Hadoop's. The site and the session may change them. */
  private static final Map<String, String> DEFAULTS =
      Map.of(
          // Hadoop's own would go on for minutes after a server has gone.
          "ipc.client.connect.max.retries", "3",
          "ipc.client.connect.max.retries.on.timeouts", "1",
          "fs.s3a.retry.limit", "3",
          "fs.s3a.attempts.maximum", "2",
          // The other kinds read ahead by guessing at a file's format. We know what we need.
          "fs.s3a.input.stream.type", "classic",
          // Hadoop's hook would close a client before its session has cleared up.
          "fs.automatic.close", "false");

  @Override
  public Map<String, String> readSite(List<Path> files) throws IOException {
    try (var _ = new ContextLoader(HadoopClients.class)) {
      Configuration site = new Configuration(false);
      Configuration resolving = new Configuration();
      for (Path file : files) {
        org.apache.hadoop.fs.Path resource =
            new org.apache.hadoop.fs.Path(file.toAbsolutePath().toUri());
        site.addResource(resource);
        resolving.addResource(resource);
      }
      Map<String, String> properties = new HashMap<>();
      for (Map.Entry<String, String> entry : site) {
        properties.put(entry.getKey(), resolving.get(entry.getKey(), entry.getValue()));
      }
      return properties;
    } catch (RuntimeException e) {
      throw new IOException(Throwables.getRootCause(e).getMessage(), e);
    }
  }

  @Override
  public FileSystem connect(Location root, HadoopIdentity identity) throws IOException {
    Calls calls = new Calls(root, new Settings(identity.properties()).secrets());
    return calls.make(
        root,
        () -> {
          Configuration configuration = new Configuration();
          DEFAULTS.forEach(configuration::set);
          identity.properties().forEach(configuration::set);
          checkInstalled(root.scheme(), configuration);
          Reachability.check(root, configuration);
          URI uri = URI.create(root.scheme() + "://" + root.authority() + "/");
          PrivilegedExceptionAction<org.apache.hadoop.fs.FileSystem> opening =
              () -> org.apache.hadoop.fs.FileSystem.newInstance(uri, configuration);
          try {
            return new HadoopFileSystem(user(identity, configuration).doAs(opening), calls);
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Cancelled");
          }
        });
  }

  private static void checkInstalled(String scheme, Configuration configuration)
      throws IOException {
    try {
      org.apache.hadoop.fs.FileSystem.getFileSystemClass(scheme, configuration);
    } catch (IOException | RuntimeException e) {
      throw new IOException(
          "Hadoop's connector for "
              + scheme
              + ": is missing. Put its jars into the folder parts/skep-fs-hadoop of Skep ("
              + e.getMessage()
              + ")");
    }
  }

  /** With Kerberos it is whoever has logged in with {@code kinit}, for the whole process. */
  private static UserGroupInformation user(HadoopIdentity identity, Configuration configuration)
      throws IOException {
    if (SecurityUtil.getAuthenticationMethod(configuration) == AuthenticationMethod.SIMPLE) {
      return UserGroupInformation.createRemoteUser(identity.user());
    }
    UserGroupInformation.setConfiguration(configuration);
    return UserGroupInformation.getCurrentUser();
  }
}
