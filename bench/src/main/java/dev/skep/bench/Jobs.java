package dev.skep.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/** Work of the kinds that fill a warehouse's night, which only HiveQL can say. */
record Jobs(Path data, Peers peers, double scale) {
  private static final int SMALL_ROWS = 1_000;
  private static final int EVENTS = 5_000_000;
  private static final int EVENT_FILES = 8;
  private static final long FIRST_SECOND = 1_714_521_600;
  private static final int WEEK_SECONDS = 7 * 86_400;

  private static final String NIGHTLY_INSERT =
      """
      INSERT OVERWRITE TABLE bench_jobs.detail PARTITION (dt)
      SELECT user_id, action, tag, amount, seen,
             row_number() OVER (PARTITION BY user_id ORDER BY seen, id, tag),
             date_format(seen, 'yyyy-MM-dd')
      FROM (SELECT cast(get_json_object(line, '$.id') AS BIGINT) AS id,
                   cast(get_json_object(line, '$.user.id') AS BIGINT) AS user_id,
                   get_json_object(line, '$.action') AS action,
                   cast(get_json_object(line, '$.amount') AS DECIMAL(10,2)) AS amount,
                   from_unixtime(cast(get_json_object(line, '$.time') AS BIGINT)) AS seen,
                   get_json_object(line, '$.tags') AS tags
            FROM bench_jobs.events) parsed
      LATERAL VIEW explode(split(tags, ',')) exploded AS tag""";

  /** A GROUP BY over a thousand rows of text, so many times. */
  Contest smallQueries(int count) throws IOException {
    List<String> statements = new ArrayList<>();
    for (int number = 1; number <= count; number++) {
      statements.add(
          "SELECT region, count(*), sum(amount) FROM bench_jobs.sales WHERE id >= "
              + number
              + " GROUP BY region");
    }
    return contest(sales(), statements);
  }

  Contest smallInsert() throws IOException {
    List<String> tables = new ArrayList<>(sales());
    tables.add(
        "CREATE TABLE sales_orc (id INT, region STRING, amount DECIMAL(10,2)) STORED AS ORC");
    return contest(
        tables,
        List.of(
            "INSERT OVERWRITE TABLE bench_jobs.sales_orc SELECT * FROM bench_jobs.sales",
            "SELECT * FROM bench_jobs.sales_orc"));
  }

  Contest nightly() throws IOException {
    int events = (int) (EVENTS * scale);
    Path folder =
        Generated.folder(data.resolve("events" + events), empty -> writeEvents(empty, events));
    List<String> tables =
        List.of(
            "CREATE EXTERNAL TABLE events (line STRING) " + Generated.location(folder),
            "CREATE TABLE detail (user_id BIGINT, action STRING, tag STRING, amount DECIMAL(10,2), seen STRING, step INT) PARTITIONED BY (dt STRING) STORED AS ORC");
    return contest(
        tables,
        List.of(
            "SET hive.exec.dynamic.partition.mode=nonstrict",
            NIGHTLY_INSERT,
            "SELECT dt, count(*), sum(amount), sum(step), max(tag) FROM bench_jobs.detail GROUP BY dt"));
  }

  private Contest contest(List<String> tables, List<String> statements) throws IOException {
    List<String> setUp =
        new ArrayList<>(
            List.of(
                "DROP DATABASE IF EXISTS bench_jobs CASCADE",
                "CREATE DATABASE bench_jobs",
                "USE bench_jobs"));
    setUp.addAll(tables);
    List<Contest.Entry> entries = new ArrayList<>();
    for (Peer peer : peers.hiveQl()) {
      peer.run(setUp);
      entries.add(new Contest.Entry(peer, statements));
    }
    return new Contest(entries);
  }

  private List<String> sales() throws IOException {
    Path folder =
        Generated.folder(
            data.resolve("sales"),
            empty ->
                Files.write(
                    empty.resolve("000000_0"),
                    IntStream.rangeClosed(1, SMALL_ROWS)
                        .mapToObj(id -> id + "|region" + id % 7 + "|" + id * 37 % 500 + ".25")
                        .toList()));
    return List.of(
        "CREATE EXTERNAL TABLE sales (id INT, region STRING, amount DECIMAL(10,2)) "
            + Format.TEXT.clause()
            + " "
            + Generated.location(folder));
  }

  private static void writeEvents(Path folder, int events) throws IOException {
    Random random = new Random(1);
    for (int file = 0; file < EVENT_FILES; file++) {
      try (Writer out =
          new BufferedWriter(
              new OutputStreamWriter(
                  new GZIPOutputStream(
                      Files.newOutputStream(folder.resolve("part-" + file + ".gz"))),
                  UTF_8))) {
        for (int id = file; id < events; id += EVENT_FILES) {
          out.write(event(id, random));
        }
      }
    }
  }

  private static String event(int id, Random random) {
    return "{\"id\":%d,\"time\":%d,\"user\":{\"id\":%d,\"device\":\"phone%d\"},\"action\":\"action%d\",\"amount\":%d.%d,\"tags\":\"a%d,b%d\"}\n"
        .formatted(
            id,
            FIRST_SECOND + random.nextInt(WEEK_SECONDS),
            random.nextInt(200_000),
            random.nextInt(50),
            random.nextInt(12),
            random.nextInt(1000),
            random.nextInt(10),
            random.nextInt(30),
            random.nextInt(30));
  }
}
