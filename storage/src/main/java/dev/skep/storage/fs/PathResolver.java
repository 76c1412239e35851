package dev.skep.storage.fs;

import com.google.common.base.Splitter;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.secret.Secrets;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gives the paths that users write their meaning, under one statement's settings. */
public final class PathResolver {
  public static final Setting<Location> DEFAULT_FILE_SYSTEM =
      Setting.of("fs.defaultFS", "skep:///", PathResolver::parseFileSystem)
          .alsoCalled("fs.default.name")
          .doc(
              "The file system of paths that name none. `skep:///` is a folder in `$SKEP_HOME`, and `file:///` the real disk. `core-site.xml` in `$HADOOP_CONF_DIR` may set it.");
  public static final Setting<String> WAREHOUSE_FOLDER =
      Setting.ofString("hive.metastore.warehouse.dir", "/user/hive/warehouse")
          .alsoCalled("metastore.warehouse.dir")
          .doc("The folder of the default database, and of new databases' folders.");
  public static final Setting<List<Mount>> MOUNTS =
      Setting.of("skep.fs.mounts", "", PathResolver::parseMounts)
          .doc(
              "Prefixes that stand for other folders, such as `hdfs://nameservice1=/,s3a://logs=file:/data/logs`. A folder with no scheme lies under the warehouse's root.");

  private static final ErrorCode INVALID_PATH =
      ErrorCode.semantic("INVALID_PATH", 10027, "Invalid path '%s': %s");

  /** A prefix and the folder that it stands for. */
  public record Mount(Location prefix, Location target) {}

  private final Settings settings;
  private final Location workingDirectory;
  private final String user;

  public PathResolver(Settings settings, Path workingDirectory, String user) {
    this.settings = settings;
    this.workingDirectory = Location.of(workingDirectory);
    this.user = user;
  }

  /** A path of {@code LOCATION}, {@code INPATH}, {@code DIRECTORY} or {@code dfs}. */
  public Location resolve(String path) {
    Location root = settings.get(DEFAULT_FILE_SYSTEM);
    return resolve(
        path, root.scheme().equals(Location.FILE) ? workingDirectory : root.child("user/" + user));
  }

  /** As {@link #resolve(String)}, but a relative path starts at the given folder. */
  public Location resolve(String path, Location start) {
    Location root = settings.get(DEFAULT_FILE_SYSTEM);
    Location location = qualify(path, root, start);
    if (location.authority().isEmpty() && location.scheme().equals(root.scheme())) {
      return mounted(root.withPath(location.path()));
    }
    Location mounted = mounted(location);
    // On a cluster, hdfs:///x is the default file system's /x.
    boolean meansDefault = mounted.scheme().equals("hdfs") && mounted.authority().isEmpty();
    return meansDefault ? mounted(root.withPath(mounted.path())) : mounted;
  }

  /** A path after {@code LOCAL}, which lies on the real disk. */
  public Location resolveLocal(String path) {
    Location location = qualify(path, workingDirectory, workingDirectory);
    if (!location.scheme().equals(Location.FILE)) {
      throw INVALID_PATH.of(path, "a local path must have no scheme, or \"file:\"");
    }
    return location;
  }

  /** The folder of the default database. */
  public Location warehouseFolder() {
    return resolve(settings.get(WAREHOUSE_FOLDER));
  }

  /**
   * For a path that {@link #resolve(String)} led to nothing: a sentence to add to the error if the
   * user may have meant the real disk, and otherwise the empty string.
   */
  public String hintForMissing(String path) {
    if (path.isEmpty()
        || Location.isQualified(path)
        || resolve(path).scheme().equals(Location.FILE)) {
      return "";
    }
    Location local = resolveLocal(path);
    Location probe = Glob.isPattern(local.name()) ? local.parent() : local;
    return !probe.isRoot() && new File(probe.path()).exists()
        ? ". A path with no scheme lies in the warehouse. For the one on this machine's disk, write LOCAL or "
            + local
        : "";
  }

  private static Location qualify(String path, Location root, Location start) {
    if (path.isEmpty()) {
      throw INVALID_PATH.of(path, "it is empty");
    }
    if (path.indexOf(0) >= 0) {
      throw INVALID_PATH.of(path, "it holds a NUL character");
    }
    if (!Location.isQualified(path)) {
      return path.startsWith("/") ? root.withPath(path) : start.child(path);
    }
    Location location = Location.parse(path);
    if (location.isRemote() && Secrets.hasUrlPassword(path)) {
      throw INVALID_PATH.of(
          Secrets.BY_FORM.redact(path),
          "the catalog would show its keys to all. SET fs.s3a.access.key and fs.s3a.secret.key instead");
    }
    boolean local =
        location.scheme().equals(Location.FILE) || location.scheme().equals(Location.WAREHOUSE);
    if (local && !location.authority().isEmpty() && !location.authority().equals("localhost")) {
      throw INVALID_PATH.of(
          path,
          "it names the host '"
              + location.authority()
              + "'. Write one slash or three after the colon");
    }
    return local ? new Location(location.scheme(), "", location.path()) : location;
  }

  private Location mounted(Location location) {
    return settings.get(MOUNTS).stream()
        .filter(mount -> mount.prefix().contains(location))
        .max(Comparator.comparingInt(mount -> mount.prefix().path().length()))
        .map(mount -> mount.target().child(mount.prefix().relativize(location)))
        .orElse(location);
  }

  private static Location parseFileSystem(String text) {
    String uri = text.strip().equals("local") ? "file:///" : text.strip();
    if (!Location.isQualified(uri)) {
      throw new IllegalArgumentException("it expects a file system such as file:///");
    }
    return Location.parse(uri).withPath("/");
  }

  private static List<Mount> parseMounts(String text) {
    List<Mount> mounts = new ArrayList<>();
    for (String entry : Splitter.on(',').trimResults().omitEmptyStrings().split(text)) {
      List<String> sides = Splitter.on('=').trimResults().limit(2).splitToList(entry);
      String target = sides.size() == 1 ? "/" : sides.getLast();
      if (!Location.isQualified(sides.getFirst())
          || !(target.startsWith("/") || Location.isQualified(target))) {
        throw new IllegalArgumentException("it expects entries such as hdfs://nameservice1=/");
      }
      mounts.add(
          new Mount(
              Location.parse(sides.getFirst()),
              target.startsWith("/")
                  ? new Location(Location.WAREHOUSE, "", target)
                  : Location.parse(target)));
    }
    return mounts;
  }
}
