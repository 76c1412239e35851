package dev.skep.integration.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.integration.support.Child;
import dev.skep.integration.support.Loopback;
import dev.skep.integration.support.Skep;
import dev.skep.testing.TestWarehouse;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which engine runs a statement, and what Hive's settings do to Spark. */
class EngineChoiceTest {
  private static final String TABLE = "CREATE TABLE t (a INT); INSERT INTO t VALUES (1), (2), (3);";

  private static String trace(TestWarehouse warehouse, String script) {
    return String.join("\n", warehouse.execute("SET skep.engine.trace=true;" + script).notices());
  }

  private static boolean runsOnSpark(Map<String, String> site, String settings) {
    try (TestWarehouse warehouse = OnSpark.warehouse(site)) {
      warehouse.execute(TABLE + settings);
      return trace(warehouse, "SELECT max(a) FROM t").contains("skep_rows(");
    }
  }

  @Test
  void sparkNeedsAMaster() {
    assertThat(runsOnSpark(Map.of(), "SET hive.execution.engine=spark;")).isFalse();
    assertThat(runsOnSpark(Map.of(), "SET hive.execution.engine=spark; SET spark.master=local[2];"))
        .isTrue();
  }

  @Test
  void hadoopsEnginesMeanTheSites() {
    assertThat(runsOnSpark(Map.of("spark.master", "local[2]"), "SET hive.execution.engine=mr;"))
        .isFalse();
    assertThat(runsOnSpark(OnSpark.LOCAL, "SET hive.execution.engine=tez;")).isTrue();
    assertThat(runsOnSpark(OnSpark.LOCAL, "SET hive.execution.engine=duckdb;")).isFalse();
  }

  @Test
  void aSmallInputCanStayHere() {
    String auto = "SET hive.exec.mode.local.auto=true;";
    assertThat(runsOnSpark(OnSpark.LOCAL, auto)).isFalse();
    assertThat(runsOnSpark(OnSpark.LOCAL, auto + "SET hive.exec.mode.local.auto.inputbytes.max=5;"))
        .isTrue();
    assertThat(
            runsOnSpark(OnSpark.LOCAL, auto + "SET hive.exec.mode.local.auto.input.files.max=0;"))
        .isTrue();
  }

  @Test
  void aSmallOrHintedSideOfAJoinIsBroadcast() {
    try (TestWarehouse warehouse = OnSpark.warehouse(OnSpark.LOCAL)) {
      warehouse.execute(TABLE);
      assertThat(trace(warehouse, "SELECT x.a FROM t x JOIN t y ON x.a = y.a"))
          .contains("BroadcastHashJoin");
      warehouse.execute("SET hive.mapjoin.smalltable.filesize=1");
      assertThat(trace(warehouse, "SELECT y.a FROM t x JOIN t y ON x.a = y.a + 1"))
          .contains("SortMergeJoin");
      warehouse.execute("RESET; SET hive.auto.convert.join=false");
      assertThat(trace(warehouse, "SELECT x.a + 1 FROM t x JOIN t y ON x.a = y.a"))
          .contains("SortMergeJoin");
      assertThat(trace(warehouse, "SELECT /*+ MAPJOIN(x) */ y.a FROM t x JOIN t y ON x.a = y.a"))
          .contains("BroadcastHashJoin", "BuildLeft");
    }
  }

  @Test
  void reducersAreTheTasksOfAShuffle() {
    try (TestWarehouse warehouse = OnSpark.warehouse(OnSpark.LOCAL)) {
      warehouse.execute(
          TABLE
              + "INSERT INTO t VALUES (4); SET mapred.max.split.size=1; SET hive.exec.reducers.max=3");
      assertThat(trace(warehouse, "SELECT a FROM t GROUP BY a"))
          .containsPattern("hashpartitioning\\(\\S+, 3\\)");
      assertThat(trace(warehouse, "SET mapred.reduce.tasks=7; SELECT a FROM t GROUP BY a"))
          .containsPattern("hashpartitioning\\(\\S+, 7\\)");
    }
  }

  @Test
  void withoutSparkTheErrorNamesTheCommand(@TempDir Path home) {
    ProcessBuilder command =
        new Skep(home)
            .command("-e", "SET hive.execution.engine=spark; SET spark.master=local; SELECT 1");
    command.environment().put("XDG_CACHE_HOME", home.toString());
    command.environment().remove("SPARK_HOME");
    Child.Exit exit = Child.run(command);
    assertThat(exit.status()).isNotZero();
    assertThat(exit.errors()).contains("skep-get-spark", "SPARK_HOME");
  }

  @Test
  void aMasterThatIsNotThereIsNamed() {
    String address = Loopback.HOST + ":" + Loopback.freePort();
    try (TestWarehouse warehouse = OnSpark.warehouse(OnSpark.LOCAL)) {
      assertThatThrownBy(
              () -> warehouse.execute("SET spark.master=spark://" + address + "; SELECT 1"))
          .hasMessageContainingAll(address, "spark.master");
      assertThatThrownBy(
              () ->
                  warehouse.execute(
                      "SET spark.master=yarn; SET yarn.resourcemanager.address="
                          + address
                          + "; SELECT 1"))
          .hasMessageContainingAll(address, "yarn.resourcemanager.address");
    }
  }
}
