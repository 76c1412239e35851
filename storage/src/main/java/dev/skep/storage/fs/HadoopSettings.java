package dev.skep.storage.fs;

import com.google.common.base.Suppliers;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers Hadoop's settings: the site's files in {@code HADOOP_CONF_DIR}, then the session's. */
public final class HadoopSettings implements Supplier<HadoopIdentity> {
  private static final ErrorCode INVALID_HADOOP_SITE =
      ErrorCode.execution("INVALID_HADOOP_SITE", "Cannot read HADOOP_CONF_DIR (%s): %s");

  private static final List<String> PREFIXES =
      List.of("fs.", "dfs.", "ipc.", "hadoop.", "io.file.");
  private static final String ACCESS_KEY = "fs.s3a.access.key";
  private static final Map<String, String> KEYS_BY_VARIABLE =
      Map.of(
          "AWS_ACCESS_KEY_ID", ACCESS_KEY,
          "AWS_SECRET_ACCESS_KEY", "fs.s3a.secret.key",
          "AWS_SESSION_TOKEN", "fs.s3a.session.token");

  private record Gathered(Settings from, HadoopIdentity identity) {}

  private final Map<String, String> variables;
  private final Supplier<Settings> settings;
  private final Supplier<Map<String, String>> site;
  private volatile @Nullable Gathered latest;

  HadoopSettings(Map<String, String> variables, Supplier<Settings> settings) {
    this.variables = variables;
    this.settings = settings;
    site = Suppliers.memoize(() -> ofSite(variables));
  }

  /** What {@code core-site.xml} and {@code hdfs-site.xml} set, if the variables name a folder. */
  public static Map<String, String> ofSite(Map<String, String> variables) {
    String named = variables.getOrDefault("HADOOP_CONF_DIR", "");
    List<Path> files =
        List.of(Path.of(named, "core-site.xml"), Path.of(named, "hdfs-site.xml")).stream()
            .filter(file -> !named.isEmpty() && Files.exists(file))
            .toList();
    try {
      return files.isEmpty() ? Map.of() : RemoteFileSystems.hadoop().readSite(files);
    } catch (IOException e) {
      throw INVALID_HADOOP_SITE.of(named, FileErrors.describe(e)).causedBy(e);
    }
  }

  @Override
  public HadoopIdentity get() {
    Settings now = settings.get();
    Gathered gathered = latest;
    if (gathered == null || !gathered.from().equals(now)) {
      gathered = new Gathered(now, gather(now));
      latest = gathered;
    }
    return gathered.identity();
  }

  private HadoopIdentity gather(Settings session) {
    Map<String, String> properties = new HashMap<>(site.get());
    session
        .values()
        .forEach(
            (key, value) -> {
              // Locations reach Hadoop in full, and it would not know skep: as a default.
              if (PREFIXES.stream().anyMatch(key::startsWith) && !key.startsWith("fs.default")) {
                properties.put(key, value);
              }
            });
    // As settings they reach a cluster's executors, whose environment is not the session's.
    if (!properties.containsKey(ACCESS_KEY)) {
      KEYS_BY_VARIABLE.forEach(
          (variable, key) -> properties.computeIfAbsent(key, _ -> variables.get(variable)));
    }
    return new HadoopIdentity(
        variables.getOrDefault("HADOOP_USER_NAME", System.getProperty("user.name")), properties);
  }
}
