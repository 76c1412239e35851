package dev.skep.engine.spark;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.engine.spark.cluster.Application;
import dev.skep.engine.spark.cluster.ApplicationSettings;
import dev.skep.planner.engine.ClusterSettings;
import dev.skep.storage.write.Distribution;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.internal.SQLConf;
import org.jspecify.annotations.Nullable;

/** The Spark session of one of ours, with the settings of the statement that it is running. */
final class SqlSession {
  /** What the SQL that we write, and its stand-ins, rely on. No user's setting changes these. */
  private static final Map<String, String> FIXED =
      Map.of(
          "spark.sql.ansi.enabled", "false",
          "spark.sql.decimalOperations.allowPrecisionLoss", "true",
          "spark.sql.legacy.nullInEmptyListBehavior", "false",
          "spark.sql.variable.substitute", "false",
          "spark.sql.caseSensitive", "true",
          "spark.sql.crossJoin.enabled", "true",
          // A stage that is run again and deals its rows otherwise, as with rand(), must take the
          // stages that have read it along, or rows would be lost and repeated.
          "spark.sql.shuffle.orderIndependentChecksum.enabled", "true",
          "spark.sql.shuffle.orderIndependentChecksum.enableFullRetryOnMismatch", "true");

  /** It makes one column of a select item and the same sort key, which breaks a UNION below. */
  private static final String UNSOUND_RULE =
      "org.apache.spark.sql.catalyst.optimizer.RemoveRedundantAliases";

  private static final String PARTITIONS = "spark.sql.shuffle.partitions";

  /** Spark's default, which it joins into fewer where there is little data. */
  private static final int PARTITIONS_OF_A_CLUSTER = 200;

  private static final ErrorCode INVALID =
      ErrorCode.semantic("INVALID_SETTING", "'SET %s=%s' is not what Spark takes: %s");

  private @Nullable SparkSession session;
  private Map<String, String> applied = Map.of();

  /** Makes the session ready for a statement. */
  SparkSession prepare(Application application, Settings settings) {
    if (session == null || !session.sparkContext().equals(application.spark())) {
      session = application.newSession();
    }
    SQLConf conf = session.sessionState().conf();
    applied.keySet().forEach(conf::unsetConf);
    applied = values(application, settings);
    applied.forEach(
        (key, value) -> {
          try {
            conf.setConfString(key, value);
          } catch (IllegalArgumentException e) {
            throw INVALID.of(key, value, String.valueOf(e.getMessage())).causedBy(e);
          }
        });
    return session;
  }

  /** Chooses the number of a shuffle's tasks by the size of the input, unless the user has. */
  void expect(long inputBytes, Application application, Settings settings) {
    if (!applied.containsKey(PARTITIONS)) {
      int least =
          application.isLocal()
              ? 2 * application.spark().defaultParallelism()
              : PARTITIONS_OF_A_CLUSTER;
      long wanted = Math.max(least, inputBytes / settings.get(ClusterSettings.BYTES_PER_REDUCER));
      requireNonNull(session).conf().set(PARTITIONS, Math.min(wanted, mostReducers(settings)));
    }
  }

  static int mostReducers(Settings settings) {
    return Math.max(1, settings.get(ClusterSettings.MAX_REDUCERS));
  }

  private static Map<String, String> values(Application application, Settings settings) {
    Map<String, String> values = new HashMap<>();
    values.put(
        "spark.sql.autoBroadcastJoinThreshold",
        settings.get(ClusterSettings.SMALL_TABLE_BYTES).toString());
    // The time would count while a statement waits for executors.
    values.put("spark.sql.broadcastTimeout", "-1");
    values.putAll(application.siteSqlSettings());
    settings
        .find(ClusterSettings.SMALL_TABLE_BYTES)
        .ifPresent(bytes -> values.put("spark.sql.autoBroadcastJoinThreshold", bytes.toString()));
    if (!settings.get(ClusterSettings.AUTO_MAP_JOIN)) {
      values.put("spark.sql.autoBroadcastJoinThreshold", "-1");
    }
    settings
        .find(ClusterSettings.BYTES_PER_REDUCER)
        .ifPresent(
            bytes -> {
              values.put("spark.sql.adaptive.advisoryPartitionSizeInBytes", bytes.toString());
              values.put("spark.sql.adaptive.coalescePartitions.parallelismFirst", "false");
            });
    int reducers = settings.get(Distribution.REDUCE_TASKS);
    if (reducers > 0) {
      values.put(PARTITIONS, Integer.toString(reducers));
      values.put("spark.sql.adaptive.coalescePartitions.enabled", "false");
    }
    values.putAll(Maps.filterKeys(settings.values(), ApplicationSettings::belongsToSession));
    values.putAll(FIXED);
    values.merge(
        "spark.sql.optimizer.excludedRules", UNSOUND_RULE, (users, ours) -> users + "," + ours);
    return values;
  }
}
