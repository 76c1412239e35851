package dev.skep.integration.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import dev.skep.core.Notices;
import dev.skep.core.error.SkepException;
import dev.skep.core.part.Part;
import dev.skep.integration.support.Skep;
import dev.skep.integration.support.SparkCluster;
import dev.skep.testing.SqlTestFile;
import dev.skep.testing.TestWarehouse;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** What only executors in other processes can show, over tables of many tasks. */
class StandaloneTest {
  private static final int ROWS = 20_000;

  @TempDir static Path folder;
  private static SparkCluster cluster;
  private static TestWarehouse warehouse;

  @BeforeAll
  static void start() {
    cluster = new SparkCluster(folder, 2);
    warehouse = OnSpark.warehouse(cluster.settings());
    warehouse.session().configure("mapred.max.split.size", "1", Notices.IGNORED);
    warehouse.execute("CREATE TABLE numbers (n INT)");
    for (int part = 0; part < 4; part++) {
      Path file =
          warehouse.writeFile("part" + part, numbers(part * ROWS / 4, (part + 1) * ROWS / 4));
      warehouse.execute("LOAD DATA LOCAL INPATH '" + file + "' INTO TABLE numbers");
    }
  }

  @AfterAll
  static void stop() {
    warehouse.close();
    cluster.close();
  }

  private static List<String> numbers(int start, int end) {
    return IntStream.range(start, end).mapToObj(Integer::toString).toList();
  }

  private static List<String> query(String script) {
    return warehouse.query("RESET;" + script);
  }

  /**
   * The tests of users' functions, SerDes and files, with the classes that they are written for.
   */
  @TestFactory
  Stream<DynamicTest> usersJars() throws IOException {
    Path tests = Skep.root().resolve("hive-udf/src/test");
    Path classes = folder.resolve("classes");
    List<String> compile =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-nowarn",
                "-d",
                classes.toString(),
                "-cp",
                Joiner.on(File.pathSeparator).join(new Part("hive-udf").jars())
                    + File.pathSeparator
                    + System.getProperty("java.class.path")));
    MoreFiles.listFiles(tests.resolve("java/org/example/udf"))
        .forEach(source -> compile.add(source.toString()));
    runTool("javac", compile);
    runTool(
        "jar",
        List.of(
            "--create",
            "--file",
            folder.resolve("examples.jar").toString(),
            "-C",
            classes.toString(),
            "org"));
    return SqlTestFile.find(tests.resolve("resources/sql")).stream()
        .filter(file -> !file.path().endsWith("brickhouse.test"))
        .map(file -> OnSpark.test(file, cluster.settings(), Map.of("jars", folder)));
  }

  private static void runTool(String name, List<String> arguments) {
    assertThat(
            ToolProvider.findFirst(name)
                .orElseThrow()
                .run(System.out, System.err, arguments.toArray(String[]::new)))
        .isZero();
  }

  @Test
  void rowsComeInTheOrderOfTheFiles() {
    assertThat(query("SELECT n FROM numbers")).isEqualTo(numbers(0, ROWS));
    assertThat(query("SELECT n FROM numbers LIMIT 4999, 3")).isEqualTo(numbers(4999, 5002));
    assertThat(query("SELECT n FROM numbers ORDER BY n LIMIT 19998, 500000000"))
        .isEqualTo(numbers(19_998, ROWS));
  }

  @Test
  void aLargeResultComesInPages() {
    List<String> rows = query("SELECT n, repeat('x', 1500) FROM numbers");
    assertThat(Lists.transform(rows, row -> row.substring(0, row.length() - 1501)))
        .isEqualTo(numbers(0, ROWS));
  }

  @Test
  void anOrderReachesAggregatesScriptsAndFiles() {
    String descending = " FROM (SELECT n FROM numbers ORDER BY n DESC) t";
    List<String> expected = numbers(0, ROWS).reversed();
    assertThat(query("SELECT collect_list(n)" + descending))
        .containsExactly("[" + String.join(",", expected) + "]");
    assertThat(query("SELECT TRANSFORM(n) USING 'cat' AS m" + descending)).isEqualTo(expected);
    assertThat(
            query(
                "SET mapred.reduce.tasks=3; CREATE TABLE sorted STORED AS ORC AS SELECT n"
                    + descending
                    + "; SELECT * FROM sorted"))
        .isEqualTo(expected);
  }

  @Test
  void partialStatesOfJavaAggregatesAreMerged() {
    assertThat(
            query(
                "SELECT percentile(n, 0.5), round(var_pop(n), 2), round(corr(n, -n), 6), size(collect_set(n % 7)) FROM numbers"))
        .containsExactly("9999.5\t3.333333325E7\t-1.0\t7");
    String others =
        """
        SELECT n % 2 AS odd, approx_distinct(n), sum(string(n)), max(array(n % 10, n)),
          avg(cast(n AS DECIMAL(38,6))), histogram_numeric(n % 4, 4), percentile_approx(n % 9, 0.5),
          ngrams(array(string(n % 6 DIV 4)), 1, 2), dense_rank(7) WITHIN GROUP (ORDER BY n % 20),
          count(DISTINCT n % 11), sort_array(collect_list(DISTINCT n % 6))
        FROM numbers GROUP BY n % 2 ORDER BY odd""";
    assertThat(query(others))
        .hasSize(2)
        .isEqualTo(query("SET hive.execution.engine=duckdb;" + others));
  }

  @Test
  void aScriptGetsAllRowsOfAKey() {
    assertThat(
            query(
                "SET mapred.reduce.tasks=3; SELECT TRANSFORM(k) USING 'uniq' AS k FROM (SELECT n % 5 AS k FROM numbers CLUSTER BY k) t"))
        .containsExactlyInAnyOrderElementsOf(numbers(0, 5));
  }

  @Test
  void bucketsAndPartitionsAreTheFilesThatDuckDbWrites() {
    String script =
        """
        CREATE TABLE %1$s (n INT) PARTITIONED BY (p STRING) CLUSTERED BY (n) SORTED BY (n DESC) INTO 3 BUCKETS;
        INSERT INTO %1$s PARTITION (p) SELECT n, CASE n %% 3 WHEN 0 THEN 'a/b' WHEN 1 THEN '' END FROM numbers;
        SELECT regexp_extract(INPUT__FILE__NAME, 'p=.*', 0), n FROM %1$s""";
    assertThat(query(script.formatted("there")))
        .hasSize(ROWS)
        .isEqualTo(query("SET hive.execution.engine=duckdb;" + script.formatted("here")));
  }

  @Test
  void everyTargetSeesTheSameRandomRows() {
    assertThat(
            query(
                """
                CREATE TABLE one (r DOUBLE) STORED AS PARQUET;
                CREATE TABLE other (r DOUBLE) PARTITIONED BY (p INT);
                FROM (SELECT n, rand() AS r FROM numbers) t
                INSERT INTO one SELECT r
                INSERT INTO other PARTITION (p) SELECT r, n % 3;
                SELECT count(*) FROM one JOIN other ON one.r = other.r"""))
        .containsExactly(Integer.toString(ROWS));
  }

  /**
   * The script passes all its rows on, so that files are written, and then fails the first time.
   */
  @Test
  void aRetriedTaskAddsNoRowTwice() throws IOException {
    Path marks = Files.createDirectory(folder.resolve("marks"));
    Path script =
        warehouse.writeFile(
            "once.sh",
            List.of(
                "read -r first; echo \"$first\"; cat",
                "[ -e \"$1/$first\" ] || { touch \"$1/$first\"; sleep 1; exit 1; }"));
    query(
        "ADD FILE "
            + script
            + "; CREATE TABLE retried AS SELECT TRANSFORM(n) USING 'sh once.sh "
            + marks
            + "' AS (n INT) FROM numbers");
    assertThat(marks).isNotEmptyDirectory();
    assertThat(query("SELECT n FROM retried")).isEqualTo(numbers(0, ROWS));
  }

  @Test
  void anExecutorsFailureIsTheSameError() {
    query("CREATE TABLE guarded (n INT CHECK (n <> 12345) ENABLE)");
    String insert = "INSERT INTO guarded SELECT n FROM numbers";
    SkepException here =
        assertThrows(
            SkepException.class, () -> query("SET hive.execution.engine=duckdb;" + insert));
    SkepException there = assertThrows(SkepException.class, () -> query(insert));
    assertThat(there.code()).isEqualTo(here.code());
    assertThat(there).hasMessage(here.getMessage());
    assertThat(query("SELECT count(*) FROM guarded")).containsExactly("0");
  }

  @Test
  void aLocalDirectoryIsWrittenHere() {
    Path out = warehouse.scratch().resolve("out");
    query("INSERT OVERWRITE LOCAL DIRECTORY '" + out + "' SELECT n FROM numbers");
    assertThat(out.resolve("000000_0")).hasContent(String.join("\n", numbers(0, ROWS)));
  }

  @Test
  void cancellingEndsTheScriptsOnTheExecutors() throws IOException {
    Path started = folder.resolve("started");
    Path script =
        warehouse.writeFile(
            "stall.sh", List.of("echo $$ >\"$1.new\"; mv \"$1.new\" \"$1\"; exec sleep 600"));
    CompletableFuture<List<String>> running =
        CompletableFuture.supplyAsync(
            () ->
                query(
                    "ADD FILE "
                        + script
                        + "; SELECT TRANSFORM(n) USING 'sh stall.sh "
                        + started
                        + "' FROM numbers"));
    cluster.worker(0).awaitThat(() -> Files.exists(started) || running.isDone());
    warehouse.session().cancel();
    assertThatThrownBy(running::join).hasMessageContaining("cancelled");
    long process = Long.parseLong(Files.readString(started).strip());
    cluster.worker(0).awaitThat(() -> ProcessHandle.of(process).isEmpty());
  }
}
