package dev.skep.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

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
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Work of the kinds that fill a warehouse's night, which only HiveQL can say. */
record Jobs(Path data, Peers peers, double scale) {
  private static final int SMALL_ROWS = 1_000;
  private static final int REGIONS = 7;
  private static final int LINES_OF_WORDS = 5_000_000;
  private static final int WORDS_IN_LINE = 4;
  private static final int VOCABULARY = 20_000;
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

  private static final String WORD_COUNT =
      """
      FROM (FROM bench_words.documents
            SELECT TRANSFORM (line) USING 'python3 split_words.py' AS word, one
            CLUSTER BY word) words
      SELECT TRANSFORM (word, one) USING 'python3 add_counts.py' AS word, total""";

  List<Entry> coldQuery() throws IOException {
    return entries(sales(), List.of(smallQuery(1)));
  }

  /** Each query has a constant of its own, so that no answer can be used again. */
  List<Entry> hundredthQuery() throws IOException {
    List<String> queries = IntStream.rangeClosed(1, 100).mapToObj(Jobs::smallQuery).toList();
    return entries(sales(), queries).stream()
        .map(entry -> entry.timing(run -> run.lastRows(REGIONS)))
        .toList();
  }

  List<Entry> coldInsert() throws IOException {
    return entries(
        sales(),
        List.of(
            "INSERT OVERWRITE TABLE bench_sales.sales_orc SELECT * FROM bench_sales.sales",
            "SELECT * FROM bench_sales.sales_orc"));
  }

  List<Entry> nightly() throws IOException {
    int events = (int) (EVENTS * scale);
    Path folder =
        Generated.folder(data.resolve("events" + events), empty -> writeEvents(empty, events));
    String source = "CREATE EXTERNAL TABLE events (line STRING) ";
    String target =
        "CREATE TABLE detail (user_id BIGINT, action STRING, tag STRING, amount DECIMAL(10,2), seen STRING, step INT) ";
    List<String> job =
        List.of(
            NIGHTLY_INSERT,
            "SELECT dt, count(*), sum(amount), sum(step), max(tag) FROM bench_jobs.detail GROUP BY dt");
    List<Entry> entries =
        entries(
            database(
                "bench_jobs",
                source + Generated.location(folder),
                target + "PARTITIONED BY (dt STRING) STORED AS ORC"),
            List.of("SET hive.exec.dynamic.partition.mode=nonstrict", job.get(0), job.get(1)));
    List<String> sparkTables =
        database(
            "bench_jobs",
            source + "USING text " + Generated.location(folder),
            target + "USING orc PARTITIONED BY (dt STRING)");
    peers.spark().ifPresent(spark -> entries.add(Entry.afterStartUp(spark, sparkTables, job)));
    return entries;
  }

  List<Entry> wordCount(Path scripts) throws IOException {
    int lines = (int) (LINES_OF_WORDS * scale);
    Random random = new Random(1);
    Path folder =
        Generated.folder(
            data.resolve("words" + lines),
            empty ->
                Generated.write(
                    empty.resolve("000000_0"), Stream.generate(() -> words(random)).limit(lines)));
    return entries(
        database(
            "bench_words",
            "CREATE EXTERNAL TABLE documents (line STRING) " + Generated.location(folder)),
        List.of(
            "ADD FILE " + scripts.resolve("split_words.py"),
            "ADD FILE " + scripts.resolve("add_counts.py"),
            WORD_COUNT));
  }

  private static String smallQuery(int firstId) {
    return "SELECT region, count(*), sum(amount) FROM bench_sales.sales WHERE id >= "
        + firstId
        + " GROUP BY region";
  }

  private List<Entry> entries(List<String> setUp, List<String> statements) {
    List<Entry> entries = new ArrayList<>();
    peers.withCatalog().forEach(peer -> entries.add(new Entry(peer, setUp, statements)));
    return entries;
  }

  private static List<String> database(String name, String... tables) {
    return Stream.concat(
            Stream.of(
                "DROP DATABASE IF EXISTS " + name + " CASCADE",
                "CREATE DATABASE " + name,
                "USE " + name),
            Stream.of(tables))
        .toList();
  }

  private List<String> sales() throws IOException {
    Path folder =
        Generated.folder(
            data.resolve("sales"),
            empty ->
                Generated.write(
                    empty.resolve("000000_0"),
                    IntStream.rangeClosed(1, SMALL_ROWS)
                        .mapToObj(
                            id -> id + "|region" + id % REGIONS + "|" + id * 37 % 500 + ".25")));
    String columns = "(id INT, region STRING, amount DECIMAL(10,2))";
    return database(
        "bench_sales",
        "CREATE EXTERNAL TABLE sales %s %s %s"
            .formatted(columns, Format.TEXT.clause(), Generated.location(folder)),
        "CREATE TABLE sales_orc " + columns + " STORED AS ORC");
  }

  /** As in a language, a few words are common and most are rare. */
  private static String words(Random random) {
    return random
        .doubles(WORDS_IN_LINE)
        .mapToObj(draw -> "word" + (int) Math.pow(VOCABULARY, draw))
        .collect(joining(" "));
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
