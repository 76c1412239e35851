package dev.skep.storage.fs;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.part.Part;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One session's connections to clusters and buckets. Each is made when a location needs it. */
public final class RemoteFileSystems {
  public static final Part PART = new Part("fs-hadoop");

  private static final ErrorCode UNKNOWN_FILE_SYSTEM =
      ErrorCode.semantic(
              "UNKNOWN_FILE_SYSTEM",
              "Skep does not support the file system of %s. To keep such paths in the warehouse, SET skep.fs.mounts=%s=/")
          .withSqlState("0A000");
  private static final ErrorCode UNKNOWN_NAME_SERVICE =
      ErrorCode.semantic(
          "UNKNOWN_NAME_SERVICE",
          "%s is no name service of HADOOP_CONF_DIR or dfs.nameservices. If it is a host, add its port. To keep such paths in the warehouse, SET skep.fs.mounts=%s=/");

  private static final Set<String> SCHEMES =
      Set.of(
          "hdfs",
          "viewfs",
          "webhdfs",
          "swebhdfs",
          "s3a",
          "abfs",
          "abfss",
          "adl",
          "wasb",
          "wasbs",
          "gs",
          "oss",
          "cosn",
          "obs",
          "ofs",
          "o3fs");

  private final Supplier<HadoopIdentity> identity;
  private final Map<Location, FileSystem> clients = new HashMap<>();
  private @Nullable HadoopIdentity connectedAs;

  RemoteFileSystems(Supplier<HadoopIdentity> identity) {
    this.identity = identity;
  }

  static Hadoop hadoop() {
    return PART.load(Hadoop.class);
  }

  HadoopIdentity identity() {
    return identity.get();
  }

  /** Fails, without asking the network, if no file system can stand behind the location. */
  void checkKnown(Location location) {
    Map<String, String> properties = identity().properties();
    String prefix = location.scheme() + "://" + location.authority();
    if (!SCHEMES.contains(Spellings.canonical(location).scheme())
        && !properties.containsKey("fs." + location.scheme() + ".impl")) {
      throw UNKNOWN_FILE_SYSTEM.of(location, prefix);
    }
    // A cluster's script that is tried on a laptop names its name service, which is no host.
    String name = location.authority();
    if (location.scheme().equals("hdfs")
        && name.matches("(?!localhost$)[^.:]+")
        && Stream.of("fs.defaultFS", "dfs.nameservices")
            .flatMap(key -> Stream.of(properties.getOrDefault(key, "").split("[\\s,:/]+")))
            .noneMatch(name::equals)) {
      throw UNKNOWN_NAME_SERVICE.of(prefix, prefix);
    }
  }

  /** Settings change only between statements, when no stream is open. */
  synchronized FileSystem of(Location location) throws IOException {
    HadoopIdentity now = identity();
    if (!now.equals(connectedAs)) {
      close();
      connectedAs = now;
    }
    Location root = Spellings.canonical(location.withPath("/"));
    FileSystem client = clients.get(root);
    if (client == null) {
      checkKnown(location);
      client = hadoop().connect(root, now);
      clients.put(root, client);
    }
    return client;
  }

  synchronized void close() {
    clients.values().forEach(FileSystem::close);
    clients.clear();
  }
}
