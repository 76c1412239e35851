package dev.skep.catalog.access;

import dev.skep.catalog.TableName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a privilege is granted on. */
public sealed interface Securable {
  /** Every database, present or future. */
  record Server() implements Securable {}

  /** The files at or below a qualified location. */
  record Uri(String prefix) implements Securable {}

  /** A database with all its tables. */
  record OfDatabase(String name) implements Securable {}

  /**
   * A table or view, or a part of one.
   *
   * @param partition the values of one partition, or none for the table itself
   * @param column null for all the columns
   */
  record OfTable(TableName table, List<String> partition, @Nullable String column)
      implements Securable {
    public OfTable {
      partition = List.copyOf(partition);
    }

    public OfTable(TableName table) {
      this(table, List.of(), null);
    }

    public OfTable withTable(TableName name) {
      return new OfTable(name, partition, column);
    }

    public OfTable withPartition(List<String> values) {
      return new OfTable(table, values, column);
    }

    public OfTable withColumn(String name) {
      return new OfTable(table, partition, name);
    }
  }
}
