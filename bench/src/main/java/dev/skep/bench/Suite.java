package dev.skep.bench;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The queries of a standard benchmark, all in one process.
 *
 * @param names of the queries to run; with none, all run
 */
record Suite(Dataset dataset, Peers peers, Path texts, List<String> names) {
  static final String TENTH = "a tenth";

  private static final Comparator<String> BY_NUMBER =
      Comparator.comparingInt(
              (String name) -> Integer.parseInt(CharMatcher.inRange('0', '9').retainFrom(name)))
          .thenComparing(Comparator.naturalOrder());

  List<Entry> over(Format format) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (Peer peer : peers.withCatalog()) {
      entries.add(entry(peer, dataset, format));
    }
    // DuckDB cannot read ORC, but over Parquet it still checks the answers.
    List<String> views = dataset.duckDbViews(format == Format.ORC ? Format.PARQUET : format);
    Iterable<String> queries = Iterables.transform(queries(), Suite::forDuckDb);
    entries.add(new Entry(peers.duckDb(), List.of(), concat(views, queries)));
    if (peers.spark().isPresent()) {
      entries.add(spark(peers.spark().get(), format));
    }
    return entries;
  }

  /**
   * Skep with Spark as its engine, against Spark's own SQL. Both are timed on their second pass.
   */
  List<Entry> onSpark(Format format) throws IOException {
    List<String> untimed =
        concat(
            concat(
                dataset.hiveTables(format),
                List.of("SET hive.execution.engine=spark", "SET spark.master=local[*]")),
            queries());
    List<Entry> entries =
        new ArrayList<>(List.of(Entry.afterStartUp(peers.skep(), untimed, queries())));
    if (peers.spark().isPresent()) {
      entries.add(spark(peers.spark().get(), format));
    }
    return entries;
  }

  /** Skep in 2 GB on ten times the rows, against itself. */
  List<Entry> tenfold() throws IOException {
    Peer skep = peers.anotherSkep("tenfold", "2g");
    Check unchecked = new Check.Unchecked();
    return List.of(
        entry(skep, dataset.times(10), Format.PARQUET).checking(unchecked),
        entry(skep, dataset, Format.PARQUET).checking(unchecked).named(TENTH));
  }

  private Entry entry(Peer peer, Dataset tables, Format format) throws IOException {
    return new Entry(
        peer, tables.hiveTables(format), concat(List.of("USE " + tables.name(format)), queries()));
  }

  /** TPC-H is short enough to be run twice, so that the pass that counts is warm. */
  private Entry spark(Peer spark, Format format) throws IOException {
    boolean isTpch = dataset.schema() instanceof TpchSchema;
    List<String> untimed = concat(dataset.sparkTables(format), isTpch ? queries() : List.of());
    return Entry.afterStartUp(spark, untimed, queries())
        .checking(isTpch ? new Check.SameRows() : new Check.SameRowCounts());
  }

  private List<String> queries() throws IOException {
    Path folder = texts.resolve(dataset.schema().name());
    List<String> queries = new ArrayList<>();
    for (String name : names.isEmpty() ? allNames(folder) : names) {
      queries.add(portable(Files.readString(folder.resolve("q" + name + ".sql"))));
      queries.add(Measurement.endOf("q" + name));
    }
    return queries;
  }

  private static List<String> concat(List<String> first, Iterable<String> second) {
    return ImmutableList.copyOf(Iterables.concat(first, second));
  }

  /**
   * Spark's text without comments, with the digit that Hive needs before a decimal point, and with
   * the generator's name for one column.
   */
  private static String portable(String query) {
    return query
        .replaceAll("(?m)^\\s*--.*$", "")
        .replaceAll(" \\.(\\d)", " 0.$1")
        .replaceAll("c_last_review_date\\b", "c_last_review_date_sk")
        .strip();
  }

  /**
   * DuckDB quotes names in its own way, reserves two that the queries use, and has a concat that
   * skips NULL.
   */
  private static String forDuckDb(String query) {
    return query
        .replace('`', '"')
        .replaceAll("\\b(at|returns)\\b", "\"$1\"")
        .replaceAll("(?i)\\bconcat\\(([^()]*)\\)", "list_reduce([$1], lambda a, b: a || b)");
  }

  private static List<String> allNames(Path texts) throws IOException {
    return MoreFiles.listFiles(texts).stream()
        .map(file -> MoreFiles.getNameWithoutExtension(file).substring(1))
        .sorted(BY_NUMBER)
        .toList();
  }
}
