package dev.skep.planner.engine;

import com.google.common.primitives.Ints;
import dev.skep.core.setting.Setting;
import java.util.List;
import java.util.Locale;

/** Hive's and Hadoop's settings for jobs on a cluster. DuckDB's engine has no use for them. */
public final class ClusterSettings {
  public static final Setting<String> MASTER =
      Setting.of("spark.master", "", String::strip)
          .doc(
              "Where Spark runs: `local[*]`, `spark://host:7077` or `yarn`. Without it, every statement runs on DuckDB.");

  public static final Setting<Long> BYTES_PER_REDUCER =
      Setting.ofLong("hive.exec.reducers.bytes.per.reducer", 256_000_000)
          .requiring(bytes -> bytes > 0, "at least 1")
          .doc("On Spark, how much data a task should get from a shuffle.");

  public static final Setting<Integer> MAX_REDUCERS =
      Setting.ofInt("hive.exec.reducers.max", 1009)
          .doc("On Spark, the most tasks that read one shuffle.");

  public static final Setting<Long> MAX_SPLIT =
      Setting.ofLong("mapreduce.input.fileinputformat.split.maxsize", 256_000_000)
          .alsoCalled("mapred.max.split.size")
          .doc("On Spark, about the most bytes of a table that one task reads.");

  public static final Setting<Integer> MAP_MEMORY =
      Setting.ofInt("mapreduce.map.memory.mb", -1)
          .doc(
              "On Spark, the megabytes for each task, unless `mapreduce.reduce.memory.mb` is more.");

  public static final Setting<Integer> REDUCE_MEMORY =
      Setting.ofInt("mapreduce.reduce.memory.mb", -1)
          .doc("On Spark, the megabytes for each task, unless `mapreduce.map.memory.mb` is more.");

  public static final Setting<String> JOB_NAME =
      Setting.ofString("mapreduce.job.name", "")
          .alsoCalled("mapred.job.name")
          .doc(
              "On Spark, the description of a statement's jobs, and the name of an application that it starts.");

  public static final Setting<String> QUEUE =
      Setting.of("mapreduce.job.queuename", "default", String::strip)
          .alsoCalled("mapred.job.queue.name", "tez.queue.name")
          .doc("The queue in which Spark runs on YARN.");

  public static final Setting<Integer> PRIORITY =
      Setting.of("mapreduce.job.priority", "DEFAULT", ClusterSettings::priority)
          .alsoCalled("mapred.job.priority")
          .doc("Spark's priority on YARN: a number, or `VERY_LOW` to `VERY_HIGH`.");

  public static final Setting<Boolean> COMPRESS_INTERMEDIATE =
      Setting.ofBoolean("hive.exec.compress.intermediate", false)
          .doc("Whether Spark compresses shuffled and spilled data. Unless this is set, it does.");

  public static final Setting<Boolean> COMPRESS_MAP_OUTPUT =
      Setting.ofBoolean("mapreduce.map.output.compress", false)
          .alsoCalled("mapred.compress.map.output")
          .doc("The same as `hive.exec.compress.intermediate`. Either turns compression on.");

  public static final Setting<String> MAP_OUTPUT_CODEC =
      Setting.of("mapreduce.map.output.compress.codec", "", String::strip)
          .alsoCalled("mapred.map.output.compression.codec", "hive.intermediate.compression.codec")
          .doc("The class of the codec for Spark's shuffled and spilled data.");

  public static final Setting<Boolean> AUTO_MAP_JOIN =
      Setting.ofBoolean("hive.auto.convert.join", true)
          .doc(
              "Whether Spark sends the small side of a join to every executor, and spares a shuffle.");

  public static final Setting<Long> SMALL_TABLE_BYTES =
      Setting.ofLong("hive.mapjoin.smalltable.filesize", 25_000_000)
          .alsoCalled("hive.smalltable.filesize")
          .doc("Up to how many bytes a side of a join is small.");

  /** In the order of the numbers that Hadoop gives them. */
  private static final List<String> PRIORITIES =
      List.of("DEFAULT", "VERY_LOW", "LOW", "NORMAL", "HIGH", "VERY_HIGH");

  private ClusterSettings() {}

  private static int priority(String text) {
    int named = PRIORITIES.indexOf(text.strip().toUpperCase(Locale.ROOT));
    Integer number = named >= 0 ? Integer.valueOf(named) : Ints.tryParse(text.strip());
    if (number == null) {
      throw new IllegalArgumentException("it expects a whole number or one of " + PRIORITIES);
    }
    return number;
  }
}
