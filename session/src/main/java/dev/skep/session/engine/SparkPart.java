package dev.skep.session.engine;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.part.JarLoader;
import dev.skep.core.part.Part;
import dev.skep.planner.engine.EngineProvider;
import dev.skep.session.Environment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the engine for Spark together with Spark's own jars, once for the process. */
public final class SparkPart {
  /** The engine uses classes of Spark's that change from one minor version to the next. */
  private static final String VERSION = "4.3";

  private static final ErrorCode NO_SPARK =
      ErrorCode.execution(
          "NO_SPARK",
          "Spark "
              + VERSION
              + " is not installed%s. Run skep-get-spark, which is beside the skep command, or point SPARK_HOME at it");

  private static final ErrorCode NO_PART =
      ErrorCode.execution(
          "PART_MISSING",
          "Spark needs the folder skep-engine-spark in the one that the system property "
              + Part.FOLDER_PROPERTY
              + " names");

  private static @Nullable EngineProvider provider;

  private SparkPart() {}

  /** The first session to ask decides which Spark, and which cluster's files, the process uses. */
  public static synchronized EngineProvider provider(Environment environment) {
    if (provider == null) {
      List<Path> classPath = new ArrayList<>(new Part("engine-spark").jars());
      if (classPath.isEmpty()) {
        throw NO_PART.of();
      }
      Stream.of("HADOOP_CONF_DIR", "YARN_CONF_DIR")
          .flatMap(name -> folder(name, environment).stream())
          .forEach(classPath::add);
      classPath.addAll(sparkJars(environment));
      ClassLoader loader = new JarLoader(classPath, new OnlySkep(), List.of());
      provider =
          ServiceLoader.load(EngineProvider.class, loader).findFirst().orElseThrow(NO_PART::of);
    }
    return provider;
  }

  private static List<Path> sparkJars(Environment environment) {
    Optional<Path> named = folder("SPARK_HOME", environment);
    Path fetched =
        folder("XDG_CACHE_HOME", environment)
            .orElse(environment.userHome().resolve(".cache"))
            .resolve("skep/spark-" + VERSION);
    return Stream.concat(named.stream(), Stream.of(fetched))
        .map(home -> home.resolve("jars"))
        .filter(Files::isDirectory)
        .map(JarLoader::jarsIn)
        .filter(
            jars ->
                jars.stream()
                    .anyMatch(
                        jar ->
                            String.valueOf(jar.getFileName())
                                .startsWith("spark-sql_2.13-" + VERSION + ".")))
        .findFirst()
        .orElseThrow(() -> NO_SPARK.of(named.map(home -> " in " + home).orElse("")));
  }

  private static Optional<Path> folder(String variable, Environment environment) {
    return Optional.ofNullable(environment.variables().get(variable))
        .filter(path -> !path.isEmpty())
        .map(environment::localPath);
  }

  /** Hides Skep's libraries and their services, which Spark would mix with its own versions. */
  private static final class OnlySkep extends ClassLoader {
    static {
      registerAsParallelCapable();
    }

    OnlySkep() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      return name.startsWith("dev.skep.")
          ? SparkPart.class.getClassLoader().loadClass(name)
          : super.findClass(name);
    }
  }
}
