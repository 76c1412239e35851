package dev.skep.engine.spark.bridge;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.SparkFiles;
import org.jspecify.annotations.Nullable;

/**
 * Loads Skep on an executor as it is loaded in the driver: with its own libraries and none of
 * Spark's, which has other versions of ORC, Parquet, Hadoop and Jackson. Only the engine sees both.
 */
public final class ExecutorRuntime {
  /** What the archive with Skep's jars is called once it is unpacked. */
  public static final String ARCHIVE = "skep-runtime";

  /** Its folder with Skep's class path, in the order of the names. */
  public static final String MAIN = "main";

  /** Its folder with the class path of the engine. */
  public static final String ENGINE = "engine";

  /** Its folder with a folder for each part. */
  public static final String PARTS = "parts";

  private static final List<String> FROM_SPARK =
      List.of("org.apache.spark.", "scala.", ExecutorRuntime.class.getPackageName() + ".");

  private static @Nullable ClassLoader engine;

  private ExecutorRuntime() {}

  /** Where an archive that Spark or YARN has brought to this executor lies unpacked. */
  public static Path unpacked(String archive) {
    Path bySpark = Path.of(SparkFiles.get(archive));
    return (Files.exists(bySpark) ? bySpark : Path.of(archive)).toAbsolutePath();
  }

  static synchronized Consignee consignee(byte[] credentials) {
    try {
      if (engine == null) {
        engine = load(unpacked(ARCHIVE));
      }
      return Class.forName("dev.skep.engine.spark.task.Outpost", true, engine)
          .asSubclass(Consignee.class)
          .getConstructor(byte[].class, Path.class)
          .newInstance(credentials, unpacked(ARCHIVE).resolve(PARTS));
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("Skep could not be loaded on an executor", e);
    }
  }

  private static ClassLoader load(Path runtime) throws IOException {
    ClassLoader skep =
        new URLClassLoader(classPath(runtime.resolve(MAIN)), ClassLoader.getPlatformClassLoader());
    return new URLClassLoader(classPath(runtime.resolve(ENGINE)), skep) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (FROM_SPARK.stream().anyMatch(name::startsWith)) {
          return ExecutorRuntime.class.getClassLoader().loadClass(name);
        }
        return super.loadClass(name, resolve);
      }
    };
  }

  private static URL[] classPath(Path folder) throws IOException {
    List<URL> urls = new ArrayList<>();
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        urls.add(entry.toUri().toURL());
      }
    }
    return urls.toArray(URL[]::new);
  }
}
