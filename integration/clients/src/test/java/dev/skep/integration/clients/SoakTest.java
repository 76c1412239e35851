package dev.skep.integration.clients;

import static dev.skep.integration.clients.JdbcTest.lines;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.skep.integration.support.Child;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Fifty clients read and write at once. {@code -Dskep.soak.seconds=300} gives the long run. */
class SoakTest {
  private static final int CLIENTS = 50;
  private static final Duration LENGTH = Duration.ofSeconds(Long.getLong("skep.soak.seconds", 10));
  private static final int SAMPLES = 10;

  /** In a shorter run the server is still warming up, and its memory says nothing. */
  private static final Duration WARM = Duration.ofMinutes(2);

  private final AtomicLong statements = new AtomicLong();
  private volatile boolean running = true;

  private record Memory(long heapMegabytes, long residentMegabytes) {}

  @Test
  void noErrorNoLostRowAndFlatMemory() throws Exception {
    try (Shop shop = Shop.start();
        ExecutorService threads = Executors.newFixedThreadPool(CLIENTS)) {
      local(
          shop,
          "CREATE TABLE shop.events (n INT) PARTITIONED BY (client INT);"
              + " CREATE TABLE shop.balance AS SELECT explode(array(1, -1)) AS amount");
      List<Future<Integer>> written =
          IntStream.range(0, CLIENTS).mapToObj(id -> threads.submit(() -> work(shop, id))).toList();
      List<Memory> samples = new ArrayList<>();
      try {
        for (int sample = 0; sample < SAMPLES; sample++) {
          Thread.sleep(LENGTH.dividedBy(SAMPLES));
          if (LENGTH.compareTo(WARM) >= 0) {
            samples.add(memory(shop));
          }
        }
      } finally {
        running = false;
      }
      long rows = 0;
      for (Future<Integer> client : written) {
        rows += client.get();
      }
      System.out.printf("%d statements, %d rows inserted, %s%n", statements.get(), rows, samples);

      shop.server().process().destroy();
      assertThat(shop.server().awaitExit().errors()).isEmpty();
      assertThat(local(shop, "SELECT count(*), count(DISTINCT client, n) FROM shop.events"))
          .containsExactly(rows + "\t" + rows);
      if (!samples.isEmpty()) {
        Memory middle = samples.get(SAMPLES / 2 - 1);
        assertThat(samples.getLast().heapMegabytes()).isLessThan(middle.heapMegabytes() + 16);
        assertThat(samples.getLast().residentMegabytes())
            .isLessThan(middle.residentMegabytes() * 115 / 100);
      }
    }
  }

  /** Returns how many rows the client has added to its partition. */
  private int work(Shop shop, int client) throws SQLException, IOException {
    Random random = new Random(client);
    String url = shop.url() + (client % 5 == 0 ? ";transportMode=http;httpPath=cliservice" : "");
    int rows = 0;
    while (running) {
      try (Connection connection = HiveDriver.VERSION_4.connect(url, Shop.OWNER, shop.password());
          Statement statement = connection.createStatement()) {
        for (int step = 0; step < 20 && running; step++) {
          rows += step(statement, random, client, rows);
          statements.incrementAndGet();
        }
      }
    }
    return rows;
  }

  private static int step(Statement statement, Random random, int client, int rows)
      throws SQLException {
    switch (random.nextInt(10)) {
      case 0, 1, 2 -> {
        return statement.executeUpdate(
            "INSERT INTO events PARTITION (client = %d) VALUES (%d)".formatted(client, rows));
      }
      case 3 ->
          statement.execute(
              "INSERT OVERWRITE TABLE balance VALUES (%1$d), (-%1$d)"
                  .formatted(random.nextInt(999)));
      case 4, 5 ->
          assertThat(lines(statement.executeQuery("SELECT count(*), sum(amount) FROM balance")))
              .containsExactly("2 0");
      case 6 ->
          assertThat(lines(statement.executeQuery("SELECT * FROM million LIMIT 5000")))
              .hasSize(5000);
      default ->
          assertThat(
                  lines(
                      statement.executeQuery(
                          "SELECT count(*) FROM events WHERE client = " + client)))
              .containsExactly(String.valueOf(rows));
    }
    return 0;
  }

  private static List<String> local(Shop shop, String script) {
    return Child.run(Shop.asOwner(shop.skep().command("-S", "-e", script))).lines();
  }

  /** The heap is measured after a full collection, which the histogram makes. */
  private static Memory memory(Shop shop) {
    String pid = String.valueOf(shop.server().process().pid());
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    String total = Child.run(new ProcessBuilder(jcmd, pid, "GC.class_histogram")).lines().getLast();
    String resident =
        Child.run(new ProcessBuilder("ps", "-o", "rss=", "-p", pid)).lines().getFirst();
    return new Memory(
        Long.parseLong(Splitter.on(' ').omitEmptyStrings().splitToList(total).getLast()) >> 20,
        Long.parseLong(resident.strip()) >> 10);
  }
}
