package dev.skep.engine.spark.cluster;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.skep.core.setting.Settings;
import dev.skep.planner.engine.ClusterSettings;
import dev.skep.planner.engine.EngineContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.internal.StaticSQLConf;
import org.apache.spark.util.Utils;
import scala.jdk.javaapi.CollectionConverters;

/**
 * What Spark is told when its application starts. From the weakest to the strongest: our defaults,
 * {@code spark-defaults.conf}, what Hive's settings mean, and the session's {@code spark.*}.
 *
 * @param values all that an application cannot change once it runs
 * @param siteSql the settings of {@code spark-defaults.conf} that each session may change
 */
public record ApplicationSettings(Map<String, String> values, Map<String, String> siteSql) {
  private static final String MASTER = ClusterSettings.MASTER.key();
  private static final String LOOPBACK = "127.0.0.1";

  /** Spark refuses to start an executor with less. */
  private static final int LEAST_MEGABYTES = 512;

  private static final Map<String, String> CODECS =
      Map.of("snappy", "snappy", "lz4", "lz4", "zstandard", "zstd");

  static ApplicationSettings of(EngineContext context) {
    Settings settings = context.settings();
    String master = settings.get(ClusterSettings.MASTER);
    Map<String, String> all = defaults(master);
    Map<String, String> site = siteFile(context.environment());
    all.putAll(site);
    compression(settings, all);
    if (!isLocal(master)) {
      memory(settings, all);
    }
    if (master.equals("yarn")) {
      settings.find(ClusterSettings.QUEUE).ifPresent(queue -> all.put("spark.yarn.queue", queue));
      settings
          .find(ClusterSettings.PRIORITY)
          .ifPresent(level -> all.put("spark.yarn.priority", level.toString()));
      settings
          .values()
          .forEach(
              (key, value) -> {
                if (key.startsWith("yarn.")) {
                  all.put("spark.hadoop." + key, value);
                }
              });
    }
    all.putAll(Maps.filterKeys(settings.values(), key -> key.startsWith("spark.")));
    all.put(MASTER, master);
    // The session is in this process, so the driver is too.
    all.put("spark.submit.deployMode", "client");
    all.put("spark.sql.catalogImplementation", "in-memory");
    all.keySet().removeIf(ApplicationSettings::belongsToSession);
    all.put("spark.sql.artifact.isolation.enabled", "false");
    return new ApplicationSettings(
        all, Map.copyOf(Maps.filterKeys(site, ApplicationSettings::belongsToSession)));
  }

  /** Whether each statement may have its own value. */
  public static boolean belongsToSession(String key) {
    // Spark knows which settings are static only once it has loaded their declarations.
    var _ = StaticSQLConf.CATALOG_IMPLEMENTATION();
    return key.startsWith("spark.sql.") && !SQLConf.isStaticConfigKey(key);
  }

  String master() {
    return requireNonNull(values.get(MASTER));
  }

  static boolean isLocal(String master) {
    return master.equals("local") || master.startsWith("local[");
  }

  private static Map<String, String> defaults(String master) {
    Map<String, String> defaults = new HashMap<>();
    // Spark's page asks nobody who they are.
    defaults.put("spark.ui.enabled", "false");
    defaults.put("spark.scheduler.mode", "FAIR");
    // The files of a shuffle go only when the driver's collector has found it unused.
    defaults.put("spark.cleaner.periodicGC.interval", "5min");
    if (isLocal(master)) {
      defaults.put("spark.driver.host", LOOPBACK);
      defaults.put("spark.driver.bindAddress", LOOPBACK);
      // The executor is this process, which must outlive a task that runs out of memory.
      defaults.put("spark.executor.killOnFatalError.depth", "0");
    }
    return defaults;
  }

  private static Map<String, String> siteFile(Map<String, String> variables) {
    return Optional.ofNullable(variables.get("SPARK_CONF_DIR"))
        .map(Path::of)
        .or(
            () ->
                Optional.ofNullable(variables.get("SPARK_HOME")).map(home -> Path.of(home, "conf")))
        .map(folder -> folder.resolve("spark-defaults.conf"))
        .filter(Files::isRegularFile)
        .map(file -> CollectionConverters.asJava(Utils.getPropertiesFromFile(file.toString())))
        .orElse(Map.of());
  }

  private static void compression(Settings settings, Map<String, String> all) {
    Stream.of(ClusterSettings.COMPRESS_INTERMEDIATE, ClusterSettings.COMPRESS_MAP_OUTPUT)
        .flatMap(setting -> settings.find(setting).stream())
        .reduce(Boolean::logicalOr)
        .ifPresent(
            compress -> {
              // Only a value that is not Spark's default counts, so that a script which merely
              // turns compression on does not start the application again.
              for (String key : List.of("spark.shuffle.compress", "spark.shuffle.spill.compress")) {
                all.compute(key, (_, _) -> compress ? null : "false");
              }
            });
    String codec = settings.get(ClusterSettings.MAP_OUTPUT_CODEC).toLowerCase(Locale.ROOT);
    CODECS.forEach(
        (hadoop, spark) -> {
          if (codec.endsWith("." + hadoop + "codec")) {
            all.put("spark.io.compression.codec", spark);
          }
        });
  }

  /** Hadoop's figure is for one task, and an executor runs one on each of its cores. */
  private static void memory(Settings settings, Map<String, String> all) {
    long megabytes =
        Math.max(
            settings.get(ClusterSettings.MAP_MEMORY), settings.get(ClusterSettings.REDUCE_MEMORY));
    if (megabytes > 0) {
      String cores =
          settings
              .find("spark.executor.cores")
              .orElse(all.getOrDefault("spark.executor.cores", "1"));
      all.put("spark.executor.cores", cores);
      all.put(
          "spark.executor.memory",
          Math.max(
                  LEAST_MEGABYTES,
                  megabytes * Objects.requireNonNullElse(Ints.tryParse(cores.strip()), 1))
              + "m");
    }
  }
}
