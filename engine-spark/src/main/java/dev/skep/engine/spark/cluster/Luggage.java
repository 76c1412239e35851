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

  /** What is packed, and the files and folders that it is made of. */
  private record Archive(String kind, List<Path> sources, Zip.Contents contents) {}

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
    append(conf, "spark.jars", bridge().toUri().toString());
    Archive skep = skep();
    if (!conf.get(ClusterSettings.MASTER.key()).equals("yarn")) {
      append(
          conf,
          "spark.archives",
          zip("skep.zip", skep.contents()).toUri() + "#" + ExecutorRuntime.ARCHIVE);
      return;
    }
    Depot depot = new Depot(conf);
    append(conf, "spark.yarn.dist.archives", keep(skep, depot) + "#" + ExecutorRuntime.ARCHIVE);
    if (!conf.contains("spark.yarn.archive") && !conf.contains("spark.yarn.jars")) {
      Path jars = requireNonNull(sourceOf(SparkContext.class).getParent());
      conf.set(
          "spark.yarn.archive",
          keep(new Archive("spark", List.of(jars), zip -> zip.add(jars, "")), depot).toString());
    }
    if (!conf.contains("spark.executorEnv.JAVA_HOME")) {
      Path home = Path.of(System.getProperty("java.home"));
      Archive java = new Archive("java", List.of(home), zip -> zip.add(home, "", NOT_FOR_RUNNING));
      append(conf, "spark.yarn.dist.archives", keep(java, depot) + "#" + JAVA);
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
      String name = "skep-" + fingerprint(List.of(resource)) + ".zip";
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

  private Archive skep() {
    List<Path> engine = new Part("engine-spark").jars();
    List<Path> main =
        Splitter.on(File.pathSeparatorChar)
            .omitEmptyStrings()
            .splitToStream(System.getProperty("java.class.path"))
            .map(Path::of)
            .filter(Files::exists)
            .toList();
    Path parts = Path.of(System.getProperty(Part.FOLDER_PROPERTY));
    return new Archive(
        "skep",
        Stream.concat(main.stream(), Stream.of(parts)).toList(),
        zip -> {
          zip.addNumbered(main, ExecutorRuntime.MAIN);
          zip.addNumbered(engine, ExecutorRuntime.ENGINE);
          zip.add(parts, ExecutorRuntime.PARTS, NOT_FOR_TASKS);
        });
  }

  private URI keep(Archive archive, Depot depot) throws IOException {
    String name = archive.kind() + "-" + fingerprint(archive.sources()) + ".zip";
    return depot.keep(name, () -> zip(name, archive.contents()));
  }

  private Path zip(String name, Zip.Contents contents) throws IOException {
    Path file = folder.resolve(name);
    Zip.write(file, contents);
    return file;
  }

  private static String fingerprint(List<Path> sources) throws IOException {
    Hasher hasher = Hashing.murmur3_128().newHasher();
    for (Path source : sources) {
      try (Stream<Path> files = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          hasher.putString(
              file + " " + Files.size(file) + " " + Files.getLastModifiedTime(file) + "\n", UTF_8);
        }
      }
      hasher.putString(source.toString(), UTF_8);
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
