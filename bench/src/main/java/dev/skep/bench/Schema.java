package dev.skep.bench;

import java.util.List;

/** The tables of a standard benchmark, and the generator of their rows. */
interface Schema {
  /** Also the name of the folder with the queries. */
  String name();

  List<Table> tables();

  /** The table's rows, with a bar between fields and nothing for NULL. */
  Iterable<String> lines(String table, double scale);

  /** A table's name and columns. */
  record Table(String name, List<Column> columns) {}

  /** The type is spelt as both Hive and DuckDB understand it. */
  record Column(String name, String type) {}
}
