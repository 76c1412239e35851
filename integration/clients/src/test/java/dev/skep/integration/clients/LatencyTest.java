package dev.skep.integration.clients;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.math.Quantiles;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** A small warm query over JDBC, against the same in this process. It needs a quiet machine. */
@EnabledIfSystemProperty(named = "skep.latency.queries", matches = "\\d+")
class LatencyTest {
  private static final int QUERIES = Integer.getInteger("skep.latency.queries", 0);

  @Test
  void jdbcTakesAtMostThreeTimesAsLong() throws Exception {
    Shop shop = Shop.shared();
    Environment here =
        new Environment(
            Shop.OWNER, Map.of(), shop.skep().home(), shop.skep().home(), Clock.systemUTC());
    try (Session session = new Session(here);
        Connection connection =
            HiveDriver.VERSION_4.connect(shop.url(), Shop.OWNER, shop.password());
        Statement statement = connection.createStatement()) {
      for (String query :
          List.of("SELECT 1", "SELECT count(*) FROM shop.every_type WHERE id = 1")) {
        double inProcess = medianMillis(() -> session.execute(query).lines());
        double overJdbc = medianMillis(() -> JdbcTest.lines(statement.executeQuery(query)));
        System.out.printf(
            "%s: %.2f ms in process, %.2f ms over JDBC, ratio %.2f%n",
            query, inProcess, overJdbc, overJdbc / inProcess);
        assertThat(overJdbc).isLessThanOrEqualTo(3 * inProcess);
      }
    }
  }

  /** The first half of the runs only warms up. */
  private static double medianMillis(Callable<List<String>> query) throws Exception {
    double[] millis = new double[QUERIES];
    for (int run = 0; run < 2 * QUERIES; run++) {
      long start = System.nanoTime();
      List<String> rows = query.call();
      millis[run % QUERIES] = (System.nanoTime() - start) / 1e6;
      assertThat(rows).containsExactly("1");
    }
    return Quantiles.median().compute(millis);
  }
}
