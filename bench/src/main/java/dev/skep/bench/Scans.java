package dev.skep.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.IntStream;

/** Work that is nearly all finding, reading and printing rows. */
record Scans(Path data, Peers peers, double scale) {
  static final String FEW_PARTITIONS = "one of 10";
  static final String ONE_ROW = "LIMIT 1";

  private static final int READINGS = 10_000_000;
  private static final int PARTITIONS = 50_000;
  private static final LocalDateTime FIRST_READING = LocalDateTime.of(2024, 1, 1, 0, 0);
  private static final String COLUMNS = " (id BIGINT, taken TIMESTAMP, sensor STRING, level INT) ";

  List<Entry> int96() throws IOException {
    Path folder = Generated.folder(data.resolve("int96-" + readings()), this::writeInt96);
    String query =
        "SELECT sensor, count(*), min(taken), max(taken), sum(level) FROM int96"
            + " WHERE taken >= TIMESTAMP '2024-01-01 01:00:00' GROUP BY sensor";
    String view =
        "CREATE VIEW int96 AS FROM read_parquet(" + Generated.quoted(folder.resolve("*")) + ")";
    return List.of(
        new Entry(peers.skep(), List.of(table("int96", Format.PARQUET, folder)), List.of(query)),
        new Entry(peers.duckDb(), List.of(), List.of(view, query)));
  }

  List<Entry> onePartition() throws IOException {
    return List.of(
        onePartitionOf(Math.max(10, (int) (PARTITIONS * scale))),
        onePartitionOf(10).named(FEW_PARTITIONS));
  }

  List<Entry> pipe() throws IOException {
    return List.of(counted(readings()), counted(readings() / 10).named(Suite.TENTH));
  }

  List<Entry> closedPipe() throws IOException {
    Check firstRow = new Check.Prints(List.of(reading(0).replace('|', '\t')));
    return List.of(
        selectAll(readings(), "").reading(Reading.FIRST_LINE).checking(firstRow),
        selectAll(readings(), " LIMIT 1").named(ONE_ROW).checking(firstRow));
  }

  private int readings() {
    return (int) (READINGS * scale);
  }

  private Entry counted(int rows) throws IOException {
    return selectAll(rows, "")
        .reading(Reading.COUNT)
        .checking(new Check.Prints(List.of(Integer.toString(rows))));
  }

  private Entry selectAll(int rows, String limit) throws IOException {
    return new Entry(
        peers.skep(), List.of(textTable(rows)), List.of("SELECT * FROM readings" + rows + limit));
  }

  /** Each table has a catalog to itself, so the small one does not pay for the large. */
  private Entry onePartitionOf(int count) throws IOException {
    Path folder =
        Generated.folder(
            data.resolve("partitions" + count),
            empty -> {
              for (int batch = 0; batch < count; batch++) {
                Path partition = Files.createDirectory(empty.resolve("batch=" + batch));
                Files.write(partition.resolve("000000_0"), List.of(Integer.toString(batch * 3)));
              }
            });
    return new Entry(
            peers.anotherSkep("partitions" + count, "auto"),
            List.of(
                "DROP TABLE IF EXISTS batches",
                "CREATE EXTERNAL TABLE batches (level INT) PARTITIONED BY (batch INT) "
                    + Generated.location(folder),
                "MSCK REPAIR TABLE batches"),
            List.of("SELECT count(*), sum(level) FROM batches WHERE batch = 7"))
        .checking(new Check.Prints(List.of("1\t21")));
  }

  /** Skep writes Parquet as Hive does: with parquet-java's encoders, and INT96 by default. */
  private void writeInt96(Path folder) throws IOException {
    peers
        .skep()
        .setUp(
            List.of(
                textTable(readings()),
                table("int96_writer", Format.PARQUET, folder),
                "INSERT INTO int96_writer SELECT * FROM readings" + readings()));
  }

  private String textTable(int rows) throws IOException {
    Path folder =
        Generated.folder(
            data.resolve("readings" + rows),
            empty ->
                Generated.write(
                    empty.resolve("000000_0"), IntStream.range(0, rows).mapToObj(Scans::reading)));
    return table("readings" + rows, Format.TEXT, folder);
  }

  private static String table(String name, Format format, Path folder) {
    return "CREATE EXTERNAL TABLE IF NOT EXISTS "
        + name
        + COLUMNS
        + format.clause()
        + " "
        + Generated.location(folder);
  }

  /** The seconds are odd, since {@code LocalDateTime} would not print a zero. */
  private static String reading(int id) {
    String taken = FIRST_READING.plusSeconds(id * 2L + 1).toString().replace('T', ' ');
    return id + "|" + taken + "|sensor" + id % 97 + "|" + id * 31L % 1000;
  }
}
