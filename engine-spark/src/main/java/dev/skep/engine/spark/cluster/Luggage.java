package dev.skep.engine.spark.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.skep.core.part.Part;
import dev.skep.engine.spark.bridge.ExecutorRuntime;
import dev.skep.planner.engine.ClusterSettings;
import dev.skep.storage.fs.FileErrors;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.util.ShutdownHookManager;

/** The archives that an application's executors fetch, in a folder that goes with it. */
final class Luggage implements AutoCloseable {
  private static final String JAVA = "skep-java";

  /** What a JDK has only for compilers. */
  private static final Set<String> NOT_FOR_RUNNING =
      Set.of("jmods", "include", "man", "src.zip", "ct.sym");

  /** The parts that no task loads as a part. */
  private static final Set<String> NOT_FOR_TASKS = Set.of("skep-metastore", "skep-engine-spark");

  private final Path folder;
  private final Set<String> sent = new HashSet<>();

  Luggage() {
    try {
      folder = Files.createTempDirectory("skep-spark-");
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
    ShutdownHookManager.registerShutdownDeleteDir(folder.toFile());
  }

  Path folder() {
    return folder;
  }

  /** Packs Skep, and for YARN also Spark and Java, and tells Spark of the archives. */
  void packRuntime(SparkConf conf) throws IOException {
    List<Path> engine = new Part("engine-spark").jars();
    Path sparkJars = requireNonNull(sourceOf(SparkContext.class).getParent());
    append(conf, "spark.jars", bridge().toUri().toString());
    String skep = skep(engine).toUri() + "#" + ExecutorRuntime.ARCHIVE;
    if (!conf.get(ClusterSettings.MASTER.key()).equals("yarn")) {
      append(conf, "spark.archives", skep);
      return;
    }
    append(conf, "spark.yarn.dist.archives", skep);
    if (!conf.contains("spark.yarn.archive") && !conf.contains("spark.yarn.jars")) {
      conf.set(
          "spark.yarn.archive", zip("spark.zip", zip -> zip.add(sparkJars, "")).toUri().toString());
    }
    if (!conf.contains("spark.executorEnv.JAVA_HOME")) {
      Path java =
          zip(
              "java.zip",
              zip -> zip.add(Path.of(System.getProperty("java.home")), "", NOT_FOR_RUNNING));
      append(conf, "spark.yarn.dist.archives", java.toUri() + "#" + JAVA);
      conf.set("spark.executorEnv.JAVA_HOME", "./" + JAVA);
    }
    conf.setIfMissing("spark.yarn.appMasterEnv.JAVA_HOME", conf.get("spark.executorEnv.JAVA_HOME"));
  }

  /**
   * Sends a user's file or folder, and gives the name of its archive. The name follows from the
   * contents' sizes and times, as sessions may add different files of one name, or rebuild a jar.
   */
  synchronized String send(Path resource, SparkContext spark) {
    try {
      String name = "skep-" + fingerprint(resource) + ".zip";
      if (!sent.contains(name)) {
        spark.addArchive(
            zip(name, zip -> zip.add(resource, String.valueOf(resource.getFileName())))
                .toUri()
                .toString());
        sent.add(name);
      }
      return name;
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  @Override
  public void close() {
    try {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException _) {
      // Spark tries again when the process ends.
    }
  }

  /** A jar with the engine's classes, of which Spark's loader uses only the bridge. */
  private Path bridge() throws IOException {
    Path classes = sourceOf(ExecutorRuntime.class);
    return Files.isDirectory(classes)
        ? zip("skep-engine-spark.jar", zip -> zip.add(classes, ""))
        : classes;
  }

  private Path skep(List<Path> engine) throws IOException {
    List<Path> main =
        Splitter.on(File.pathSeparatorChar)
            .omitEmptyStrings()
            .splitToStream(System.getProperty("java.class.path"))
            .map(Path::of)
            .filter(Files::exists)
            .toList();
    String parts = System.getProperty(Part.FOLDER_PROPERTY);
    return zip(
        "skep.zip",
        zip -> {
          zip.addNumbered(main, ExecutorRuntime.MAIN);
          zip.addNumbered(engine, ExecutorRuntime.ENGINE);
          zip.add(Path.of(parts), ExecutorRuntime.PARTS, NOT_FOR_TASKS);
        });
  }

  private Path zip(String name, Zip.Contents contents) throws IOException {
    Path file = folder.resolve(name);
    Zip.write(file, contents);
    return file;
  }

  private static String fingerprint(Path resource) throws IOException {
    Hasher hasher = Hashing.murmur3_128().newHasher();
    try (Stream<Path> files = Files.walk(resource, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.sorted().toList()) {
        hasher.putString(
            file + " " + Files.size(file) + " " + Files.getLastModifiedTime(file) + "\n", UTF_8);
      }
    }
    return hasher.hash().toString();
  }

  private static Path sourceOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  private static void append(SparkConf conf, String key, String item) {
    conf.set(key, conf.contains(key) ? conf.get(key) + "," + item : item);
  }
}
