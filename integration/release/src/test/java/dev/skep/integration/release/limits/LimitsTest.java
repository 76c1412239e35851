package dev.skep.integration.release.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.skep.core.error.SkepException;
import dev.skep.testing.TestWarehouse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Both sides of each limit in docs/limits.md, with 1 GB of heap and 1 GB for the engine. */
class LimitsTest {
  /** Many times what a quiet machine takes, and far less than anything quadratic would. */
  private static final Duration TO_RUN = Duration.ofMinutes(3);

  private static final Duration TO_REFUSE = Duration.ofSeconds(30);

  @AutoClose private final TestWarehouse warehouse = TestWarehouse.create();

  @BeforeEach
  void capMemory() {
    assertThat(Runtime.getRuntime().maxMemory()).as("the heap").isLessThanOrEqualTo(1L << 30);
    warehouse.execute("SET skep.memory=1365m; CREATE TABLE t AS SELECT 1 AS n");
  }

  @Test
  void lineLength() throws IOException {
    String query = "SELECT count(*), max(length(line)) FROM lines";
    warehouse.execute("CREATE EXTERNAL TABLE lines (line STRING) LOCATION 'file:${hivevar:tmp}'");

    writeLongLine(256, "\r\n");
    runs(query, "3\t" + (256 << 20));
    writeLongLine(256, "xxx\n");
    refuses(query, "UNREADABLE_FILE", "a line of more than 256 MB");
  }

  @Test
  void nesting() {
    IntFunction<String> calls = depth -> "SELECT " + "abs(".repeat(depth) + "n" + ")".repeat(depth);
    IntFunction<String> subqueries =
        depth -> "SELECT n FROM (".repeat(depth) + "SELECT n FROM t" + ") s".repeat(depth);

    runs(calls.apply(500) + " FROM t", "1");
    refuses(calls.apply(501) + " FROM t", "STATEMENT_TOO_DEEP", "500");
    runs(subqueries.apply(500), "1");
    refuses(subqueries.apply(501), "STATEMENT_TOO_DEEP", "500");
  }

  @Test
  void nestedTypes() {
    IntFunction<String> table =
        depth ->
            "CREATE TABLE deep (a "
                + "ARRAY<".repeat(depth)
                + "INT"
                + ">".repeat(depth)
                + ") STORED AS ORC";

    refuses(table.apply(501), "STATEMENT_TOO_DEEP", "");
    runs(table.apply(499) + "; SELECT count(a) FROM deep", "0");
  }

  @Test
  void chainOfOperators() {
    runs("SELECT n" + " + n".repeat(2500) + " FROM t", "2501");
    refuses("SELECT n" + " + n".repeat(2501) + " FROM t", "STATEMENT_TOO_DEEP", "2500");
  }

  @Test
  void charactersOfAStatement() {
    int rest = "SELECT length('') FROM t".length();
    IntFunction<String> query = size -> "SELECT length('" + "x".repeat(size - rest) + "') FROM t";

    runs(query.apply(16_000_000), String.valueOf(16_000_000 - rest));
    refuses(query.apply(16_000_001), "STATEMENT_TOO_LARGE", "16,000,000 characters");
  }

  @Test
  void wordsOfAStatement() {
    // With the eight words before it, a list of n values makes 2n + 8.
    IntFunction<String> query =
        size -> "SELECT n FROM t WHERE n IN (" + list(size, String::valueOf) + ")";

    runs(query.apply(499_996), "1");
    refuses(query.apply(499_997), "STATEMENT_TOO_LARGE", "1,000,000 words");
  }

  @Test
  void columns() {
    IntFunction<String> query = count -> "SELECT " + list(count, i -> "n AS c" + i) + " FROM t";
    IntFunction<String> table =
        count -> "CREATE TABLE declared (" + list(count, i -> "c" + i + " INT") + ")";

    runs(
        "CREATE TABLE wide AS " + query.apply(10_000) + "; SELECT * FROM wide",
        "1\t".repeat(10_000).strip());
    refuses(query.apply(10_001), "TOO_MANY_COLUMNS", "10,000");
    refuses(table.apply(10_001), "TOO_MANY_COLUMNS", "10,000");
    refuses("ALTER TABLE wide ADD COLUMNS (one_more INT)", "TOO_MANY_COLUMNS", "10,000");
  }

  @Test
  void partitions() {
    IntFunction<String> insert =
        count ->
            "INSERT INTO p SELECT 1, pos FROM (SELECT posexplode(split(space(%d), ' '))) s"
                .formatted(count - 1);
    warehouse.execute("CREATE TABLE p (n INT) PARTITIONED BY (k STRING)");

    refuses(insert.apply(1001), "TOO_MANY_PARTITIONS", "hive.exec.max.dynamic.partitions");
    runs(insert.apply(1000) + "; SELECT count(*), count(DISTINCT k) FROM p", "1000\t1000");
  }

  @Test
  void nameOfAPartition() {
    IntFunction<String> insert =
        bytes -> "INSERT INTO p SELECT 1, repeat('x', " + (bytes - 2) + ")";
    warehouse.execute("CREATE TABLE p (n INT) PARTITIONED BY (k STRING)");

    refuses(insert.apply(256), "", "File name too long");
    runs(insert.apply(255) + "; SELECT length(k) FROM p", "253");
  }

  private void runs(String script, String row) {
    List<String> rows = assertTimeoutPreemptively(TO_RUN, () -> warehouse.query(script));
    assertThat(rows).containsExactly(row);
  }

  private void refuses(String script, String code, String message) {
    assertThatExceptionOfType(SkepException.class)
        .isThrownBy(() -> assertTimeoutPreemptively(TO_REFUSE, () -> warehouse.query(script)))
        .withMessageContaining(message)
        .satisfies(failure -> assertThat(failure.code().name()).startsWith(code));
  }

  private void writeLongLine(int megabytes, String end) throws IOException {
    byte[] megabyte = new byte[1 << 20];
    Arrays.fill(megabyte, (byte) 'x');
    try (OutputStream out = Files.newOutputStream(warehouse.scratch().resolve("lines"))) {
      out.write("first\n".getBytes(UTF_8));
      for (int count = 0; count < megabytes; count++) {
        out.write(megabyte);
      }
      out.write((end + "last\n").getBytes(UTF_8));
    }
  }

  private static String list(int count, IntFunction<String> item) {
    return IntStream.rangeClosed(1, count).mapToObj(item).collect(joining(","));
  }
}
