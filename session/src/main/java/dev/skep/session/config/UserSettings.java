package dev.skep.session.config;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import java.util.regex.Pattern;

/**
 * What becomes of a setting that a server's user who is no admin sets. Only those that are listed
 * here as harmless take effect, so a setting that is added to Skep is an admin's until it is
 * listed.
 */
final class UserSettings {
  /** The fate of one assignment. */
  enum Fate {
    TAKES_EFFECT,
    /** Scripts tune a cluster that is not there, and use {@code hiveconf:} for their variables. */
    KEPT_AS_TEXT,
    REFUSED
  }

  static final Setting<Pattern> ALSO_ALLOWED =
      Setting.of("hive.security.authorization.sqlstd.confwhitelist.append", "", Pattern::compile)
          .doc("A regular expression for further settings that a server's users may change.");

  /** Each of these stands for itself, and for all keys that start with it and a dot. */
  private static final Pattern HARMLESS =
      families(
          """
          avro.mapred avro.output.codec hive.archive hive.auto.convert hive.autogen hive.avro
          hive.cli hive.compat hive.concatenate hive.create.as hive.ctas hive.datetime
          hive.ddl.createtablelike hive.decode hive.default hive.display hive.error.on
          hive.exec.compress hive.exec.default.partition hive.exec.drop hive.exec.dynamic
          hive.exec.max hive.exec.mode.local hive.exec.orc.default hive.exec.reducers
          hive.exec.schema hive.exec.script.allow hive.execution.engine hive.external.table
          hive.fileformat hive.groupby hive.ignore.mapjoin.hint hive.insert hive.int.timestamp
          hive.intermediate.compression.codec hive.io.rcfile hive.lazysimple hive.local.time.zone
          hive.mapjoin hive.mapred hive.masking hive.metastore.disallow
          hive.metastore.partition.name hive.msck hive.orderby hive.output.file.extension
          hive.parquet hive.query.timeout.seconds hive.resultset hive.smalltable hive.strict
          hive.support.quoted hive.support.special hive.table.parameters hive.transform
          hive.typecheck hive.use.googleregex hive.variable mapred.compress.map.output
          mapred.job.name mapred.job.priority mapred.job.queue.name
          mapred.map.output.compression.codec mapred.max.split.size mapred.output.compression
          mapred.reduce.tasks mapreduce.input.fileinputformat.split mapreduce.job.name
          mapreduce.job.priority mapreduce.job.queuename mapreduce.job.reduces
          mapreduce.map.memory.mb mapreduce.map.output.compress
          mapreduce.output.fileoutputformat.compress mapreduce.reduce.memory.mb metastore.disallow
          metastore.msck metastore.partition.name msck orc.bloom orc.compress orc.create.index
          orc.force.positional.evolution orc.row.index orc.stripe parquet.block.size
          parquet.column.index.access parquet.compression parquet.dictionary
          parquet.enable.dictionary parquet.page.size skep.hive.version skep.input.check
          skep.lock.timeout skep.output.check textinputformat.record.delimiter tez.queue.name
          """);

  /** A script that set one of these would go on with a wrong idea of where, or as whom, it runs. */
  private static final Pattern REDIRECTING =
      families(
          """
          dfs fs hadoop hbase hive.aux hive.conf hive.metastore hive.security hive.server2
          hive.users ipc javax metastore skep spark
          """);

  /** The members of those families that only tune, and that scripts often set. */
  private static final Pattern TUNING =
      families(
          """
          dfs.block.size dfs.blocksize dfs.replication hbase.client.scanner.caching
          hive.metastore.client.socket.timeout hive.metastore.try.direct.sql hive.root.logger
          hive.server2.in.place.progress hive.server2.logging hive.server2.thrift.resultset
          spark.app.name spark.default.parallelism spark.driver.cores spark.driver.memory
          spark.dynamicAllocation spark.executor.cores spark.executor.instances
          spark.executor.memory spark.executor.memoryOverhead spark.sql spark.yarn.queue
          """);

  private UserSettings() {}

  static Fate of(String key, Settings settings) {
    if (isAllowed(key, settings)) {
      return Fate.TAKES_EFFECT;
    }
    boolean matters = SettingIndex.find(key).isPresent() || REDIRECTING.matcher(key).matches();
    return matters && !TUNING.matcher(key).matches() ? Fate.REFUSED : Fate.KEPT_AS_TEXT;
  }

  /** Whether such a user may change the setting, and see the server's value of it. */
  static boolean isAllowed(String key, Settings settings) {
    return HARMLESS.matcher(key).matches()
        || (!key.equals(ALSO_ALLOWED.key()) && settings.get(ALSO_ALLOWED).matcher(key).matches());
  }

  private static Pattern families(String keys) {
    return Pattern.compile(
        Splitter.on(CharMatcher.whitespace())
            .omitEmptyStrings()
            .splitToStream(keys)
            .map(Pattern::quote)
            .collect(joining("|", "(", ")(\\..*)?")));
  }
}
