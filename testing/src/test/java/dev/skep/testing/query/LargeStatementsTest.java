package dev.skep.testing.query;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.error.SkepException;
import dev.skep.testing.TestWarehouse;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Statements of the size that programs generate. */
class LargeStatementsTest {
  private static TestWarehouse warehouse;

  @BeforeAll
  static void createNumbers() {
    warehouse = TestWarehouse.create();
    warehouse.execute("CREATE TABLE t (n INT); INSERT INTO t VALUES (1), (500), (20000)");
  }

  @AfterAll
  static void close() {
    warehouse.close();
  }

  @Test
  void aThousandUnionBranches() {
    String union =
        repeat(1000, " UNION ALL ", index -> "SELECT n + " + index + " AS m FROM t WHERE n = 1");
    assertThat(warehouse.query("SELECT count(*), sum(m) FROM (" + union + ") u"))
        .containsExactly("1000\t501500");
  }

  @Test
  void tenThousandValuesInAList() {
    assertThat(
            warehouse.query(
                "SELECT n FROM t WHERE n IN (" + repeat(10_000, ",", String::valueOf) + ")"))
        .containsExactly("1", "500");
  }

  @Test
  void tenThousandRowsOfValues() {
    warehouse.execute(
        "CREATE TABLE many (n INT, s STRING); INSERT INTO many VALUES "
            + repeat(10_000, ",", index -> "(" + index + ", 'row " + index + "')"));
    assertThat(warehouse.query("SELECT sum(n), count(DISTINCT s) FROM many"))
        .containsExactly("50005000\t10000");
  }

  @Test
  void twoThousandColumns() {
    warehouse.execute(
        "CREATE TABLE wide AS SELECT "
            + repeat(2000, ",", index -> "n + " + index + " AS c" + index)
            + " FROM t WHERE n = 1");
    assertThat(warehouse.query("SELECT * FROM wide"))
        .containsExactly(repeat(2000, "\t", index -> String.valueOf(index + 1)));
  }

  @Test
  void aCaseOfAThousandArms() {
    String arms = repeat(1000, " ", index -> "WHEN " + index + " THEN 'arm " + index + "'");
    assertThat(warehouse.query("SELECT CASE n " + arms + " END FROM t"))
        .containsExactly("arm 1", "arm 500", "NULL");
  }

  @Test
  void aHundredNestedSubqueries() {
    String query =
        "SELECT n + 1 AS n FROM (".repeat(100)
            + "SELECT n FROM t"
            + ") s WHERE n < 1000".repeat(100);
    assertThat(warehouse.query(query)).containsExactly("101", "600");
  }

  @Test
  void thirtyWithQueriesThatEachReadTheLastTwice() {
    String chain =
        repeat(
            30,
            ", ",
            index ->
                "c%d AS (SELECT a.n, a.v + b.v AS v FROM c%d a JOIN c%2$d b ON a.n = b.n WHERE a.n < %d)"
                    .formatted(index, index - 1, 1000 + index));
    assertThat(
            warehouse.query(
                "WITH c0 AS (SELECT n, 1L AS v FROM t), "
                    + chain
                    + " SELECT v FROM c30 WHERE n = 1"))
        .containsExactly(String.valueOf(1L << 30));
  }

  @Test
  void twoThousandAlternatives() {
    assertThat(
            warehouse.query(
                "SELECT n FROM t WHERE " + repeat(2000, " OR ", index -> "n = " + index)))
        .containsExactly("1", "500");
  }

  @Test
  void nestingPastTheLimitIsRefused() {
    String query = "SELECT n FROM (".repeat(5000) + "SELECT n FROM t" + ") s".repeat(5000);
    assertThatThrownBy(() -> warehouse.query(query))
        .isInstanceOf(SkepException.class)
        .hasMessageContaining("500");
  }

  private static String repeat(int count, String separator, IntFunction<String> part) {
    return IntStream.rangeClosed(1, count).mapToObj(part).collect(joining(separator));
  }
}
