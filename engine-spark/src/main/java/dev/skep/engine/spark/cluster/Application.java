package dev.skep.engine.spark.cluster;

import com.google.common.base.Throwables;
import dev.skep.core.error.ErrorCode;
import dev.skep.engine.spark.task.Outpost;
import dev.skep.planner.engine.ClusterSettings;
import dev.skep.planner.engine.Deputy;
import dev.skep.planner.engine.EngineContext;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.classic.SparkSession;

/** A running Spark application. */
public final class Application {
  private static final ErrorCode CANNOT_START =
      ErrorCode.execution("SPARK_CANNOT_START", "Spark did not start with spark.master=%s: %s");

  /** A new cluster's executors have not reported yet when its first scan is planned. */
  private static final int LEAST_CORES_OF_A_CLUSTER = 16;

  private final ApplicationSettings settings;
  private final SparkContext spark;
  private final SparkSession first;
  private final Luggage luggage;

  private Application(ApplicationSettings settings, SparkContext spark, Luggage luggage) {
    this.settings = settings;
    this.spark = spark;
    this.luggage = luggage;
    first = SparkSession.builder().sparkContext(spark).create();
  }

  static Application start(ApplicationSettings settings, EngineContext context) {
    String master = settings.master();
    String jobName = context.settings().get(ClusterSettings.JOB_NAME);
    SparkConf conf = new SparkConf(false).setAppName(jobName.isEmpty() ? "Skep" : jobName);
    settings.values().forEach(conf::set);
    Masters.checkReachable(conf);
    Luggage luggage = new Luggage();
    try {
      conf.setIfMissing(
          "spark.sql.warehouse.dir", luggage.folder().resolve("unused").toUri().toString());
      if (!ApplicationSettings.isLocal(master)) {
        luggage.packRuntime(conf);
      }
      return new Application(settings, new SparkContext(conf), luggage);
    } catch (Exception e) {
      // Scala throws checked exceptions without declaring them.
      luggage.close();
      context.trace(Throwables.getStackTraceAsString(e));
      throw CANNOT_START.of(master, String.valueOf(e.getMessage()).strip()).causedBy(e);
    }
  }

  boolean serves(ApplicationSettings wanted) {
    return settings.equals(wanted) && !spark.isStopped();
  }

  void stop() {
    try (luggage) {
      spark.stop();
    }
  }

  public SparkContext spark() {
    return spark;
  }

  public JavaSparkContext javaSpark() {
    return JavaSparkContext.fromSparkContext(spark);
  }

  /** Whether the tasks run in this process. */
  public boolean isLocal() {
    return spark.isLocal();
  }

  /** About how many tasks can run at once. */
  public int cores() {
    return Math.max(spark.defaultParallelism(), isLocal() ? 1 : LEAST_CORES_OF_A_CLUSTER);
  }

  public SparkSession newSession() {
    return first.newSession();
  }

  public Map<String, String> siteSqlSettings() {
    return settings.siteSql();
  }

  /** Has the executors fetch those of the deputy's resources that they do not have yet. */
  public Outpost.Credentials credentials(Deputy deputy) {
    Map<Path, String> archives = new HashMap<>();
    deputy.resources().forEach(resource -> archives.put(resource, luggage.send(resource, spark)));
    return new Outpost.Credentials(deputy, archives);
  }
}
