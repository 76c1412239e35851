package dev.skep.integration.release.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.integration.support.Skep;
import dev.skep.session.Failures;
import dev.skep.syntax.Parser;
import dev.skep.syntax.Scripts;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Statement;
import dev.skep.testing.SqlTestFile;
import dev.skep.testing.TestWarehouse;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses any statement. It also runs a query, and plans an insert, so that DuckDB is reached. */
final class StatementTarget implements FuzzTarget {
  /** With these words a statement could run a program or reach outside the warehouse. */
  private static final Pattern ONLY_PARSED =
      Pattern.compile(
          "using|reflect|java_method|in_file|xpath|directory|location", Pattern.CASE_INSENSITIVE);

  private static final Pattern TEST_BLOCK =
      Pattern.compile("(?ms)^(?:statement|query)[^\\n]*\\n(.*?)(?=^----|\\n\\n|\\z)");

  private static final String TABLES =
      """
      SET hive.variable.substitute=false;
      CREATE TABLE t AS SELECT n, CAST(n AS STRING) AS s, n / 3 AS f, n * 1.25 AS m, n > 0 AS b,
        DATE '2024-02-29' AS d, TIMESTAMP '1969-12-31 23:59:59.5' AS ts, array(n, 2) AS a,
        map('k', n) AS kv, named_struct('x', n) AS r
      FROM (SELECT explode(array(1, -2147483648, NULL)) AS n) numbers;
      CREATE TABLE u (n INT) PARTITIONED BY (p STRING);
      INSERT INTO u VALUES (1, 'x'), (2, 'y')""";

  private static final String QUERIES =
      """
      SELECT n, substr(s, 1, 2), round(f, 1), m / n, a[0], kv['k'], r.x FROM t WHERE b OR d < ts;
      SELECT p, sum(n), collect_set(n) FROM u GROUP BY p WITH ROLLUP HAVING count(*) > 0 LIMIT 2;
      SELECT n, lag(s, 1) OVER w, avg(m) OVER w FROM t WINDOW w AS (ORDER BY n ROWS 1 PRECEDING);
      SELECT * FROM t FULL JOIN u ON t.n = u.n LATERAL VIEW OUTER explode(a) e AS v ORDER BY 1;
      WITH c AS (SELECT n FROM t UNION SELECT p FROM u) SELECT * FROM c EXCEPT ALL SELECT 1;
      SELECT (SELECT max(p) FROM u WHERE u.n = t.n) FROM t WHERE n NOT IN (SELECT n FROM u);
      SELECT CASE WHEN s RLIKE '1+' THEN CAST(m AS CHAR(3)) END, ts + INTERVAL '1' DAY FROM t;
      SELECT DISTINCT n FROM u TABLESAMPLE (BUCKET 1 OUT OF 2 ON n) DISTRIBUTE BY n SORT BY n;
      FROM t INSERT INTO u PARTITION (p) SELECT n, s INSERT INTO u PARTITION (p = 'z') SELECT 1""";

  private final TestWarehouse warehouse = TestWarehouse.create();

  StatementTarget() {
    warehouse.execute(TABLES);
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    List<String> scripts = new ArrayList<>(List.of(QUERIES));
    FunctionRegistry functions = FunctionRegistry.builtIns();
    for (String name : functions.names()) {
      functions.find(name).orElseThrow().examples().stream()
          .limit(1)
          .forEach(example -> scripts.add("SELECT " + example.sql()));
    }
    for (SqlTestFile file : SqlTestFile.find(Skep.root().resolve("testing/src/test/resources"))) {
      TEST_BLOCK
          .matcher(Files.readString(file.path()))
          .results()
          .map(block -> block.group(1))
          .filter(script -> !script.startsWith("SELECT"))
          .forEach(scripts::add);
    }
    return scripts.stream()
        .flatMap(script -> Scripts.split("", script).stream())
        .map(Source::text)
        .distinct()
        .map(statement -> statement.getBytes(UTF_8))
        .toList();
  }

  @Override
  public List<String> words() {
    return Stream.concat(
            Scripts.keywords().stream().map(word -> " " + word.toLowerCase(Locale.ROOT) + " "),
            FunctionRegistry.builtIns().names().stream().map(name -> name + "("))
        .toList();
  }

  @Override
  public void read(byte[] input) {
    String text = new String(input, UTF_8);
    try {
      Statement statement = Parser.parse(Source.of(text));
      if (ONLY_PARSED.matcher(text).find()) {
        return;
      }
      if (statement instanceof DataStatement.Fetch) {
        warehouse.execute(text);
      } else if (statement instanceof DataStatement.Insert) {
        warehouse.execute("EXPLAIN " + text);
      }
    } catch (SkepException failure) {
      var _ = Failures.render(failure);
      if (List.of("INTERNAL_ERROR", "ENGINE_FAILURE").contains(failure.code().name())) {
        // Jazzer tells findings apart by their stack traces.
        throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
      }
    }
  }

  @Override
  public void close() {
    warehouse.close();
  }
}
