package dev.skep.bench;

import com.google.common.base.CharMatcher;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The queries of a standard benchmark over one format, all in one process. */
record Suite(Dataset dataset, Format format, Peers peers) {
  private static final Comparator<String> BY_NUMBER =
      Comparator.comparingInt(
              (String name) -> Integer.parseInt(CharMatcher.inRange('0', '9').retainFrom(name)))
          .thenComparing(Comparator.naturalOrder());

  /** Makes the data and the tables, which is not timed. With no names, every query runs. */
  Contest contest(Path texts, List<String> names) throws IOException {
    List<String> queries = new ArrayList<>();
    for (String name : names.isEmpty() ? allNames(texts) : names) {
      queries.add(portable(Files.readString(texts.resolve("q" + name + ".sql"))));
      queries.add(Measurement.endOf("q" + name));
    }

    List<Contest.Entry> entries = new ArrayList<>();
    for (Peer peer : peers.hiveQl()) {
      peer.run(dataset.hiveTables(format));
      entries.add(
          new Contest.Entry(
              peer,
              Stream.concat(Stream.of("USE " + dataset.name(format)), queries.stream()).toList()));
    }
    // DuckDB cannot read ORC, but over Parquet it still checks the answers.
    List<String> views = dataset.duckDbViews(format == Format.ORC ? Format.PARQUET : format);
    entries.add(
        new Contest.Entry(
            peers.duckDb(),
            Stream.concat(views.stream(), queries.stream().map(Suite::forDuckDb)).toList()));
    return new Contest(entries);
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

  /** DuckDB quotes names in its own way, and reserves two that the queries use. */
  private static String forDuckDb(String query) {
    return query.replace('`', '"').replaceAll("\\b(at|returns)\\b", "\"$1\"");
  }

  private static List<String> allNames(Path texts) throws IOException {
    return MoreFiles.listFiles(texts).stream()
        .map(file -> MoreFiles.getNameWithoutExtension(file).substring(1))
        .sorted(BY_NUMBER)
        .toList();
  }
}
