package dev.skep.bench;

import static java.util.stream.Collectors.joining;

import dev.skep.bench.Schema.Table;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A schema's tables at one scale, in files that are generated when they are first needed. */
record Dataset(Schema schema, double scale, Path data, Peers peers) {
  /** The name of the format's folder and of its database. */
  String name(Format format) {
    String size = BigDecimal.valueOf(scale).stripTrailingZeros().toPlainString().replace('.', '_');
    return "bench_" + schema.name() + size + "_" + format.name().toLowerCase(Locale.ROOT);
  }

  Dataset times(int factor) {
    return new Dataset(schema, scale * factor, data, peers);
  }

  /** HiveQL that makes the format's database, over its files, and uses it. */
  List<String> hiveTables(Format format) throws IOException {
    return hiveTables(name(format), format, folder(format));
  }

  /** Spark's SQL for tables that its own readers scan. */
  List<String> sparkTables(Format format) throws IOException {
    Path folder = folder(format);
    return schema.tables().stream()
        .map(
            table ->
                "CREATE TABLE %s (%s) USING %s %s"
                    .formatted(
                        table.name(),
                        columns(table),
                        format,
                        Generated.location(folder.resolve(table.name()))))
        .toList();
  }

  /** DuckDB's SQL for a view of each table. */
  List<String> duckDbViews(Format format) throws IOException {
    Path folder = folder(format);
    return schema.tables().stream()
        .map(table -> "CREATE VIEW " + table.name() + " AS FROM " + reader(table, format, folder))
        .toList();
  }

  private List<String> hiveTables(String database, Format format, Path folder) {
    List<String> statements =
        new ArrayList<>(
            List.of(
                "DROP DATABASE IF EXISTS " + database + " CASCADE",
                "CREATE DATABASE " + database,
                "USE " + database));
    for (Table table : schema.tables()) {
      statements.add(
          "CREATE EXTERNAL TABLE "
              + table.name()
              + " ("
              + columns(table)
              + ") "
              + format.clause()
              + " "
              + Generated.location(folder.resolve(table.name())));
    }
    return statements;
  }

  private static String columns(Table table) {
    return table.columns().stream()
        .map(column -> column.name() + " " + column.type())
        .collect(joining(", "));
  }

  /** DuckDB is told the columns, so it spends no time on guessing them. */
  private static String reader(Table table, Format format, Path folder) {
    String files = Generated.quoted(folder.resolve(table.name()).resolve("*"));
    if (format == Format.PARQUET) {
      return "read_parquet(" + files + ")";
    }
    String columns =
        table.columns().stream()
            .map(column -> column.name() + ": '" + column.type() + "'")
            .collect(joining(", "));
    return "read_csv("
        + files
        + ", delim = '|', quote = '', escape = '', header = false, auto_detect = false, columns = {"
        + columns
        + "})";
  }

  private Path folder(Format format) throws IOException {
    return Generated.folder(
        data.resolve(name(format)),
        switch (format) {
          case TEXT -> this::writeText;
          case PARQUET -> this::writeParquet;
          case ORC -> this::writeOrc;
        });
  }

  private void writeText(Path folder) throws IOException {
    for (Table table : schema.tables()) {
      Files.write(newFile(folder, table), schema.lines(table.name(), scale));
    }
  }

  /**
   * DuckDB writes the files that it is measured on. Text that is made only for this is not kept.
   */
  private void writeParquet(Path folder) throws IOException {
    Path text = data.resolve(name(Format.TEXT));
    boolean hasText = Files.exists(text);
    if (!hasText) {
      text = folder.resolve("text");
      writeText(Files.createDirectory(text));
    }
    List<String> statements = new ArrayList<>();
    for (Table table : schema.tables()) {
      statements.add(
          "COPY (FROM %s) TO %s (FORMAT parquet)"
              .formatted(
                  reader(table, Format.TEXT, text), Generated.quoted(newFile(folder, table))));
    }
    peers.duckDb().setUp(statements);
    if (!hasText) {
      Generated.delete(text);
    }
  }

  private static Path newFile(Path folder, Table table) throws IOException {
    return Files.createDirectory(folder.resolve(table.name())).resolve("000000_0");
  }

  private void writeOrc(Path folder) throws IOException {
    List<String> statements = new ArrayList<>(hiveTables(Format.TEXT));
    statements.addAll(hiveTables(name(Format.ORC), Format.ORC, folder));
    for (Table table : schema.tables()) {
      statements.add(
          "INSERT INTO "
              + table.name()
              + " SELECT * FROM "
              + name(Format.TEXT)
              + "."
              + table.name());
    }
    peers.skep().setUp(statements);
  }
}
