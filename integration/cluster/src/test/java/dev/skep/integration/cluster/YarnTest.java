package dev.skep.integration.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.skep.integration.hadoop.HdfsServer;
import dev.skep.integration.hadoop.S3Server;
import dev.skep.integration.support.Child;
import dev.skep.integration.support.Loopback;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class YarnTest {
  private static final String JAVA_OPTIONS =
      "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";

  @TempDir Path folder;

  @Test
  void copiesFromHdfsToS3InTheQueueThatTheScriptNames() throws IOException, YarnException {
    try (HdfsServer hdfs = new HdfsServer(folder.resolve("hdfs"));
        S3Server s3 = new S3Server(folder.resolve("s3"));
        YarnServer yarn = new YarnServer(folder.resolve("yarn"), hdfs.settings())) {
      Gateway gateway = new Gateway(folder.resolve("gateway"));
      gateway.configure("core-site.xml", Map.of("fs.defaultFS", hdfs.address()));
      gateway.configure("hdfs-site.xml", Map.of("dfs.replication", "1"));
      gateway.configure("yarn-site.xml", yarn.settings());
      gateway.configure("hive-site.xml", hiveSettings(s3));
      hdfs.write("/words/part-0", "b\na\nb\n");

      Child.Exit exit =
          Child.run(
              gateway.hive(
                  """
                  SET mapreduce.job.queuename=%s;
                  SET mapreduce.job.name=Count words;
                  CREATE EXTERNAL TABLE words (word STRING) LOCATION '/words';
                  CREATE TABLE counts (n INT) PARTITIONED BY (word STRING) LOCATION '%s/counts';
                  INSERT OVERWRITE TABLE counts PARTITION (word)
                  SELECT count(*), word FROM words GROUP BY word;
                  SELECT word, sum(n) FROM counts GROUP BY word ORDER BY word"""
                      .formatted(YarnServer.QUEUE, s3.address())));

      assertThat(exit.lines()).containsExactly("a\t1", "b\t2");
      assertThat(s3.read("/counts/word=b/000000_0")).isEqualTo("2\n");
      assertThat(yarn.applications())
          .extracting(
              ApplicationReport::getName,
              ApplicationReport::getQueue,
              ApplicationReport::getFinalApplicationStatus)
          .containsExactly(
              tuple("Count words", "root." + YarnServer.QUEUE, FinalApplicationStatus.SUCCEEDED));
    }
  }

  private static Map<String, String> hiveSettings(S3Server s3) {
    Map<String, String> settings = new HashMap<>(s3.settings());
    settings.put("hive.execution.engine", "spark");
    settings.put("hive.exec.reducers.max", "2");
    settings.put("spark.master", "yarn");
    settings.put("spark.driver.host", Loopback.HOST);
    settings.put("spark.executor.instances", "1");
    settings.put("spark.executor.memory", "600m");
    settings.put("spark.executor.extraJavaOptions", JAVA_OPTIONS);
    settings.put("spark.yarn.am.extraJavaOptions", JAVA_OPTIONS);
    Map<String, String> variables = new HashMap<>(S3Server.VARIABLES);
    variables.put("SPARK_LOCAL_IP", Loopback.HOST);
    variables.forEach(
        (name, value) -> {
          settings.put("spark.executorEnv." + name, value);
          settings.put("spark.yarn.appMasterEnv." + name, value);
        });
    return settings;
  }
}
