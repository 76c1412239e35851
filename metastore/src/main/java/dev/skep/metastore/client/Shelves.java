package dev.skep.metastore.client;

import java.util.List;

/** All that one metastore holds. */
record Shelves(
    DatabaseShelf databases,
    TableShelf tables,
    PartitionShelf partitions,
    FunctionShelf functions) {
  static Shelves of(Connection connection) {
    TableShelf tables = new TableShelf(connection);
    return new Shelves(
        new DatabaseShelf(connection),
        tables,
        new PartitionShelf(connection, tables),
        new FunctionShelf(connection));
  }

  /** A stored step names its shelf by the position in this list. */
  List<Shelf<?>> all() {
    return List.of(databases, tables, partitions, functions);
  }
}
