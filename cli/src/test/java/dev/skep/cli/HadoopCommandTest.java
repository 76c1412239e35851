package dev.skep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.cli.Run.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HadoopCommandTest {
  @TempDir Path folder;

  private Outcome run(String command) {
    return new Run(folder).input("a\nb\n").skep(("--service " + command).split(" "));
  }

  @Test
  void scriptsSeeTheSameFiles() {
    assertThat(run("hdfs dfs -test -d /raw")).isEqualTo(new Outcome(1, "", ""));
    assertThat(run("hadoop fs -mkdir /raw").status()).isZero();
    assertThat(run("hadoop fs -D dfs.replication=1 -put - /raw/lines").status()).isZero();
    assertThat(run("hdfs dfs -test -d /raw").status()).isZero();
    assertThat(
            new Run(folder)
                .skep("-e", "CREATE EXTERNAL TABLE t (s STRING) LOCATION '/raw'; SELECT * FROM t")
                .out())
        .isEqualTo("a\nb\n");
  }

  @Test
  void errorsAreHadoops() {
    assertThat(run("hadoop fs -ls /missing"))
        .isEqualTo(new Outcome(1, "", "ls: `/missing': No such file or directory\n"));
  }

  @Test
  void housekeepingSucceedsAndAllElseFailsByName() {
    assertThat(run("hdfs dfsadmin -safemode wait"))
        .isEqualTo(new Outcome(0, "Safe mode is OFF\n", ""));
    assertThat(
            run("hadoop jar lzo.jar com.hadoop.compression.lzo.DistributedLzoIndexer /raw")
                .status())
        .isZero();
    Outcome refused = run("hadoop distcp /a /b");
    assertThat(refused.status()).isNotZero();
    assertThat(refused.err()).contains("does not support the command 'hadoop distcp /a /b'");
  }
}
