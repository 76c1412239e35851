package dev.skep.integration.release.safety;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A statement on the table {@code t}, with what it means if it runs alone. */
sealed interface Operation extends Serializable {
  /** Each write has an id of its own. */
  record Row(long id, int partition) implements Serializable {}

  /** The table afterwards, or nothing if the statement cannot have run on this one. */
  Optional<Set<Row>> applyTo(Set<Row> table);

  /** An operation that changes files. */
  sealed interface Change extends Operation {
    String sql();
  }

  /** A list, so that a row which was read twice shows. */
  record Read(List<Row> rows) implements Operation {
    @Override
    public Optional<Set<Row>> applyTo(Set<Row> table) {
      return Optional.of(table)
          .filter(_ -> rows.size() == table.size() && table.equals(Set.copyOf(rows)));
    }
  }

  record Insert(long id, List<Integer> partitions, boolean overwrite) implements Change {
    @Override
    public String sql() {
      String start = overwrite ? "INSERT OVERWRITE TABLE t" : "INSERT INTO t";
      // A named partition is locked otherwise than dynamic ones.
      return partitions.size() == 1
          ? "%s PARTITION (p = %d) VALUES (%d)".formatted(start, partitions.getFirst(), id)
          : partitions.stream()
              .map(partition -> "(%d, %d)".formatted(id, partition))
              .collect(joining(", ", start + " VALUES ", ""));
    }

    @Override
    public Optional<Set<Row>> applyTo(Set<Row> table) {
      Set<Row> rows = without(table, row -> overwrite && partitions.contains(row.partition()));
      partitions.forEach(partition -> rows.add(new Row(id, partition)));
      return Optional.of(rows);
    }
  }

  /** Overwrites a partition with itself, which loses any insert that gets in between. */
  record Rewrite(int partition) implements Change {
    @Override
    public String sql() {
      return "INSERT OVERWRITE TABLE t PARTITION (p = %d) SELECT id FROM t WHERE p = %1$d"
          .formatted(partition);
    }

    @Override
    public Optional<Set<Row>> applyTo(Set<Row> table) {
      return Optional.of(table);
    }
  }

  record Drop(int firstPartition) implements Change {
    @Override
    public String sql() {
      return "ALTER TABLE t DROP IF EXISTS PARTITION (p >= %d)".formatted(firstPartition);
    }

    @Override
    public Optional<Set<Row>> applyTo(Set<Row> table) {
      return Optional.of(without(table, row -> row.partition() >= firstPartition));
    }
  }

  private static Set<Row> without(Set<Row> table, Predicate<Row> gone) {
    Set<Row> rows = new HashSet<>(table);
    rows.removeIf(gone);
    return rows;
  }
}
