package dev.skep.catalog.jdbc;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.PartitionFilter.Condition;
import dev.skep.catalog.PartitionFilter.NumberRange;
import dev.skep.catalog.PartitionFilter.OneOf;
import dev.skep.catalog.PartitionFilter.TextRange;
import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.Storage;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.json.CatalogDocuments;
import dev.skep.catalog.json.Document;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The partitions of one table, for the length of one read or write. Thousands of partitions share a
 * few layouts, so each layout is stored and parsed once.
 */
final class PartitionRows {
  /** A partition's columns, and its storage without the location. */
  private record Layout(List<TableColumn> columns, Storage storage) {}

  private static final int FEW = 500;
  private static final String SELECT =
      "SELECT key, layout_id, location, properties, created_at FROM partitions WHERE table_id = ?";
  private static final String KEYS =
      "SELECT key FROM partition_values WHERE table_id = ? AND position = ?";

  private final SqlDatabase sql;
  private final long tableId;
  private final Map<Long, Optional<Layout>> layoutsById = new HashMap<>();
  private final Map<Layout, Long> idsByLayout = new HashMap<>();

  PartitionRows(SqlDatabase sql, long tableId) {
    this.sql = sql;
    this.tableId = tableId;
  }

  Optional<Partition> find(List<String> values) {
    return sql.queryOne(SELECT + " AND key = ?", this::read, tableId, PartitionNames.keyOf(values))
        .flatMap(Function.identity());
  }

  List<Partition> matching(PartitionFilter filter) {
    List<Object> parameters = new ArrayList<>();
    String query = candidates(filter, parameters) + " ORDER BY key";
    return sql.query(query, this::read, parameters.toArray()).stream()
        .flatMap(Optional::stream)
        .filter(partition -> filter.matches(partition.values()))
        .toList();
  }

  /** A query that lets an index find the partitions that may match. */
  private String candidates(PartitionFilter filter, List<Object> parameters) {
    if (filter.conditions().isEmpty()) {
      parameters.add(tableId);
      return SELECT;
    }
    List<String> leading = leadingValues(filter);
    if (leading.size() == filter.conditions().size()) {
      String key = PartitionNames.keyOf(leading);
      // '0' is the character after '/', so this range holds the key and all keys below it.
      Collections.addAll(parameters, tableId, key, key + "0", key, key + "/");
      return SELECT + " AND key >= ? AND key < ? AND (key = ? OR key >= ?)";
    }
    StringJoiner keys = new StringJoiner(" INTERSECT ");
    for (Condition condition : worthAnIndex(filter.conditions())) {
      keys.add(keysOf(keysMatching(condition, parameters)));
    }
    parameters.add(tableId);
    return sql.lookUp(keys.toString(), SELECT, "key");
  }

  /** One condition that matches few partitions, if there is one: the others would cost more. */
  private List<Condition> worthAnIndex(List<Condition> conditions) {
    return conditions.size() < 2
        ? conditions
        : conditions.stream().filter(this::matchesFew).findFirst().map(List::of).orElse(conditions);
  }

  private boolean matchesFew(Condition condition) {
    List<Object> parameters = new ArrayList<>();
    String query = keysOf(keysMatching(condition, parameters)) + " LIMIT 1 OFFSET " + FEW;
    return sql.query(query, row -> row.text(1), parameters.toArray()).isEmpty();
  }

  /** The values of the first columns, as far as the filter pins each to one. */
  private static List<String> leadingValues(PartitionFilter filter) {
    List<String> leading = new ArrayList<>();
    for (Condition condition :
        filter.conditions().stream().sorted(Comparator.comparingInt(Condition::column)).toList()) {
      if (condition instanceof OneOf(int column, Set<String> values)
          && column == leading.size()
          && values.size() == 1) {
        leading.addAll(values);
      }
    }
    return leading;
  }

  /** Each ORDER BY is there to name the index that is meant. */
  private String keysMatching(Condition condition, List<Object> parameters) {
    return switch (condition) {
      case OneOf(int column, Set<String> values) -> {
        Collections.addAll(parameters, List.copyOf(values), tableId, column);
        yield sql.lookUp(sql.listedValues(), KEYS, "text");
      }
      case TextRange(int column, String low, String high) -> {
        Collections.addAll(parameters, tableId, column, low == null ? "" : low);
        if (high == null) {
          yield KEYS + " AND text >= ?";
        }
        parameters.add(high);
        yield KEYS + " AND text BETWEEN ? AND ?";
      }
      case NumberRange(int column, long low, long high) -> {
        Collections.addAll(parameters, tableId, column, low, high, tableId, column);
        yield keysOf(KEYS + " AND number BETWEEN ? AND ? ORDER BY number")
            + " UNION ALL "
            + keysOf(KEYS + " AND number IS NULL ORDER BY number");
      }
    };
  }

  private static String keysOf(String query) {
    return "SELECT key FROM (" + query + ") matching";
  }

  /** Adds partitions, and gives the values of the first that was not new. */
  Optional<List<String>> add(List<Partition> partitions) {
    return firstUnchanged(
        insert(partitions, "NOTHING"), Lists.transform(partitions, Partition::values));
  }

  /** Adds or replaces partitions. */
  void put(List<Partition> partitions) {
    insert(
        partitions,
        """
        UPDATE SET layout_id = excluded.layout_id, location = excluded.location,
          properties = excluded.properties, created_at = excluded.created_at
        """);
  }

  /** Removes partitions, and gives the values of the first that was missing. */
  Optional<List<String>> remove(List<List<String>> partitions) {
    List<@Nullable Object[]> rows = new ArrayList<>();
    List<@Nullable Object[]> valueRows = new ArrayList<>();
    for (List<String> partition : partitions) {
      String key = PartitionNames.keyOf(partition);
      rows.add(new Object[] {tableId, key});
      List<String> values = PartitionNames.valuesOf(key);
      for (int position = 0; position < values.size(); position++) {
        valueRows.add(new Object[] {tableId, position, values.get(position), key});
      }
    }
    sql.updateEach(
        "DELETE FROM partition_values WHERE table_id = ? AND position = ? AND text = ? AND key = ?",
        valueRows);
    return firstUnchanged(
        sql.updateEach("DELETE FROM partitions WHERE table_id = ? AND key = ?", rows), partitions);
  }

  void removeAll() {
    sql.update("DELETE FROM partition_values WHERE table_id = ?", tableId);
    sql.update("DELETE FROM partitions WHERE table_id = ?", tableId);
    sql.update("DELETE FROM layouts WHERE table_id = ?", tableId);
  }

  @CanIgnoreReturnValue
  private int[] insert(List<Partition> partitions, String onConflict) {
    List<@Nullable Object[]> rows = new ArrayList<>();
    List<@Nullable Object[]> valueRows = new ArrayList<>();
    for (Partition partition : partitions) {
      String key = PartitionNames.keyOf(partition.values());
      rows.add(
          new @Nullable Object[] {
            tableId,
            key,
            layoutId(new Layout(partition.columns(), partition.storage().withLocation(""))),
            partition.storage().location(),
            partition.properties().isEmpty()
                ? null
                : new Document().put("properties", partition.properties()).toString(),
            partition.createdAt().getEpochSecond()
          });
      List<String> values = PartitionNames.valuesOf(key);
      for (int position = 0; position < values.size(); position++) {
        String text = values.get(position);
        valueRows.add(new @Nullable Object[] {tableId, position, text, key, Longs.tryParse(text)});
      }
    }
    sql.updateEach(
        "INSERT INTO partition_values VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", valueRows);
    return sql.updateEach(
        "INSERT INTO partitions VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (table_id, key) DO "
            + onConflict,
        rows);
  }

  private static Optional<List<String>> firstUnchanged(
      int[] counts, List<List<String>> partitions) {
    int index = Ints.indexOf(counts, 0);
    return index < 0 ? Optional.empty() : Optional.of(partitions.get(index));
  }

  /** Empty if the table has been dropped, with its layouts, since the row was read. */
  private Optional<Partition> read(SqlDatabase.Row row) throws SQLException {
    List<String> values = PartitionNames.valuesOf(row.text(1));
    String location = row.text(3);
    String properties = row.textOrNull(4);
    Instant createdAt = Instant.ofEpochSecond(row.number(5));
    return layoutsById
        .computeIfAbsent(row.number(2), this::readLayout)
        .map(
            layout ->
                new Partition(
                    values,
                    layout.columns(),
                    layout.storage().withLocation(location),
                    properties == null
                        ? Map.of()
                        : Document.parse(properties).textMap("properties"),
                    createdAt));
  }

  private Optional<Layout> readLayout(long id) {
    return sql.queryOne(
            "SELECT definition FROM layouts WHERE id = ?", row -> Document.parse(row.text(1)), id)
        .map(
            document ->
                new Layout(
                    List.copyOf(document.each("columns", CatalogDocuments::column)),
                    CatalogDocuments.storage(document.child("storage"))));
  }

  private long layoutId(Layout layout) {
    return idsByLayout.computeIfAbsent(layout, this::storeLayout);
  }

  private long storeLayout(Layout layout) {
    String definition =
        new Document()
            .putEach("columns", layout.columns(), CatalogDocuments::of)
            .put("storage", CatalogDocuments.of(layout.storage()))
            .toString();
    return sql.queryOne(
            "SELECT id FROM layouts WHERE table_id = ? AND definition = ?",
            row -> row.number(1),
            tableId,
            definition)
        .or(
            () ->
                sql.queryOne(
                    "INSERT INTO layouts (table_id, definition) VALUES (?, ?) RETURNING id",
                    row -> row.number(1),
                    tableId,
                    definition))
        .orElseThrow();
  }
}
