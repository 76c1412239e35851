package dev.skep.integration.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.integration.hadoop.HdfsServer;
import dev.skep.integration.support.Child;
import dev.skep.integration.support.PostgresServer;
import dev.skep.integration.support.Skep;
import dev.skep.integration.support.SparkCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** {@code examples/clickstream} on two Spark workers, over HDFS, with the catalog in PostgreSQL. */
class LayeredExampleTest {
  private static final Path EXAMPLE = Skep.root().resolve("examples/clickstream");
  private static final List<String> DAYS = List.of("2024-05-01", "2024-05-02");
  private static final String DATABASE = "/user/hive/warehouse/clicks.db";

  @TempDir Path folder;
  @AutoClose private HdfsServer hdfs;
  @AutoClose private PostgresServer postgres;
  @AutoClose private SparkCluster spark;
  private Gateway gateway;

  @BeforeEach
  void startCluster() throws IOException {
    hdfs = new HdfsServer(folder.resolve("hdfs"));
    postgres = PostgresServer.start();
    spark = new SparkCluster(folder, 2);
    gateway = new Gateway(folder.resolve("gateway"));
    gateway.configure("core-site.xml", hdfs.settings());
    Map<String, String> hive = new HashMap<>(spark.settings());
    hive.put("skep.catalog.url", postgres.newDatabase());
    gateway.configure("hive-site.xml", hive);
  }

  /** The first day runs on both workers. Both days run in one session, to start Spark only once. */
  @Test
  void givesTheSameReportWhenAWorkerDiesInAWrite() throws IOException {
    Child.run(gateway.hive("source sql/tables.hql").directory(EXAMPLE.toFile())).lines();
    Child.run(gateway.command(EXAMPLE.resolve("build-udf.sh").toString())).lines();
    String script = "USE clicks;" + script(DAYS.getFirst()) + script(DAYS.getLast());

    try (StalledWrite stalled =
            new StalledWrite(
                hdfs, DATABASE + "/events/", DATABASE + "/channel_report/dt=" + DAYS.getFirst());
        Child job = Child.start(gateway.hive(script).directory(EXAMPLE.toFile()))) {
      job.awaitThat(stalled::hasBegun);
      int writer = isRunningTask(0) ? 0 : 1;
      spark.worker(writer).kill();
      stalled.release();

      assertThat(job.awaitExit().lines()).isEqualTo(expectedReport());
      assertThat(executorLog(1 - writer))
          .as("a second attempt")
          .containsPattern("Running task \\d+\\.[1-9] |in stage \\d+\\.[1-9] ");
    }
    assertThat(Child.run(gateway.hive("dfs -ls -R -C " + DATABASE + "/events")).lines())
        .allMatch(path -> path.matches(".*/dt=2024-05-0[12](/00000\\d_0)?"));
    assertThat(folder.resolve("gateway/home/fs")).doesNotExist();
  }

  /** Each of its eight queries starts Spark anew. */
  @Test
  @EnabledIfSystemProperty(named = "skep.test.long", matches = "true")
  void givesTheSameReportThroughItsShellScript() throws IOException {
    List<String> report = new ArrayList<>();
    for (String day : DAYS) {
      report.addAll(
          Child.run(gateway.command(EXAMPLE.resolve("daily.sh").toString(), day)).lines());
    }

    assertThat(report).isEqualTo(expectedReport());
  }

  /** What {@code daily.sh} does. */
  private static String script(String day) {
    return """
        SET hivevar:day=%s;
        dfs -mkdir -p /data/clicks/dt=${day};
        dfs -put input/${day}.log /data/clicks/dt=${day};
        ALTER TABLE raw_log ADD PARTITION (dt = '${day}');
        source sql/detail.hql;
        source sql/summary.hql;
        source sql/report.hql;
        SELECT dt, channel, visits, buyers, revenue, revenue_change FROM channel_report
        WHERE dt = '${day}' ORDER BY revenue DESC NULLS LAST, channel NULLS LAST;
        """
        .formatted(day);
  }

  private static List<String> expectedReport() throws IOException {
    return Files.readAllLines(EXAMPLE.resolve("report.expected"));
  }

  /** Whether the log of a worker's executor ends in the middle of a task. */
  private boolean isRunningTask(int worker) throws IOException {
    String log = executorLog(worker);
    return log.lastIndexOf("Running task") > log.lastIndexOf("Finished task");
  }

  private String executorLog(int worker) throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve("worker" + worker), 3)) {
      return Files.readString(
          files.filter(file -> file.endsWith("stderr")).findAny().orElseThrow());
    }
  }
}
