package dev.skep.testing.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.testing.TestWarehouse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What holds by luck on a few rows must hold on millions, which all cores read side by side. */
class LargeInputsTest {
  private static final int ROWS = 5_000_000;

  private static TestWarehouse warehouse;

  /** Each number below ROWS once, far from its neighbours. */
  private static LongStream shuffled() {
    return LongStream.range(0, ROWS).map(row -> row * 7_654_321 % ROWS);
  }

  @BeforeAll
  static void createNumbers() throws IOException {
    warehouse = TestWarehouse.create();
    Path folder = Files.createDirectory(warehouse.scratch().resolve("numbers"));
    Iterable<String> lines = () -> shuffled().mapToObj(Long::toString).iterator();
    Files.write(folder.resolve("000000_0"), lines);
    warehouse.execute("CREATE EXTERNAL TABLE numbers (n INT) LOCATION '" + folder.toUri() + "'");
  }

  @AfterAll
  static void close() {
    warehouse.close();
  }

  @Test
  void aSubquerysOrderReachesCollectList() {
    List<String> counts =
        warehouse.query(
            """
        SELECT count(*), count(if(n = position * 1000 + remainder, NULL, 1))
        FROM (SELECT n % 1000 AS remainder, collect_list(n) AS ordered
              FROM (SELECT n FROM numbers ORDER BY n) sorted GROUP BY n % 1000) lists
        LATERAL VIEW posexplode(ordered) elements AS position, n""");

    assertThat(counts).containsExactly(ROWS + "\t0");
  }

  @Test
  void rowsComeInTheOrderOfTheFile() {
    List<String> rows =
        warehouse.query(
            "SELECT n FROM numbers WHERE n % 10000 IN (0, 11, 222, 3333, 44, 55, 66, 77)");

    List<Long> wanted = List.of(0L, 11L, 222L, 3333L, 44L, 55L, 66L, 77L);
    assertThat(rows)
        .isEqualTo(
            shuffled()
                .filter(number -> wanted.contains(number % 10_000))
                .mapToObj(Long::toString)
                .toList());
  }

  @Test
  void writersThatWorkSideBySideKeepEveryRow() {
    warehouse.execute(
        "CREATE TABLE copied (n INT) PARTITIONED BY (part INT); INSERT INTO copied PARTITION (part) SELECT n, n % 2 FROM numbers");

    long half = ROWS / 2;
    assertThat(
            warehouse.query(
                "SELECT part, count(*), sum(n) FROM copied GROUP BY part ORDER BY part"))
        .containsExactly(
            "0\t" + half + "\t" + half * (half - 1), "1\t" + half + "\t" + half * half);
  }

  @Test
  void scriptsRunSideBySideAndEachGetsAKeysRowsTogether() {
    long processes = Math.min(2, Runtime.getRuntime().availableProcessors());
    assertThat(
            warehouse.query(
                "SELECT count(*), sum(n) FROM (SELECT TRANSFORM (n) USING 'wc -l' AS (n DOUBLE) FROM numbers) counts"))
        .containsExactly(processes + "\t5000000.0");
    assertThat(
            warehouse.query(
                """
        SELECT count(*), count(DISTINCT key)
        FROM (SELECT TRANSFORM (key) USING 'uniq' AS (key)
              FROM (SELECT n % 50000 AS key FROM numbers WHERE n < 500000 CLUSTER BY key) sorted) runs"""))
        .containsExactly("50000\t50000");
  }

  @Test
  void workThatDoesNotFitSpills() {
    warehouse.execute("SET skep.memory=128m");
    try {
      assertThat(
              warehouse.query(
                  "SELECT count(*), sum(copies) FROM (SELECT n, count(*) AS copies FROM numbers GROUP BY n) counted"))
          .containsExactly(ROWS + "\t" + ROWS);
    } finally {
      warehouse.execute("SET skep.memory=auto");
    }
  }
}
