package dev.skep.catalog.sqlite;

import com.google.common.primitives.Longs;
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
import java.sql.ResultSet;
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
      "SELECT key FROM partition_values WHERE table_id = ? AND position = ? AND ";

  private final SqliteFile file;
  private final long tableId;
  private final Map<Long, Layout> layoutsById = new HashMap<>();
  private final Map<Layout, Long> idsByLayout = new HashMap<>();

  PartitionRows(SqliteFile file, long tableId) {
    this.file = file;
    this.tableId = tableId;
  }

  Optional<Partition> find(List<String> values) {
    return file.queryOne(
        SELECT + " AND key = ?", this::read, tableId, PartitionNames.keyOf(values));
  }

  List<Partition> matching(PartitionFilter filter) {
    List<Object> parameters = new ArrayList<>(List.of(tableId));
    String sql = SELECT + narrowing(filter, parameters) + " ORDER BY key";
    return file.query(sql, this::read, parameters.toArray()).stream()
        .filter(partition -> filter.matches(partition.values()))
        .toList();
  }

  /** A clause that lets an index find the partitions that may match. */
  private String narrowing(PartitionFilter filter, List<Object> parameters) {
    List<String> leading = leadingValues(filter);
    if (!leading.isEmpty() && leading.size() == filter.conditions().size()) {
      String key = PartitionNames.keyOf(leading);
      // '0' is the character after '/', so this range holds the key and all keys below it.
      Collections.addAll(parameters, key, key + "0", key, key + "/");
      return " AND key >= ? AND key < ? AND (key = ? OR key >= ?)";
    }
    StringJoiner keys = new StringJoiner(" INTERSECT ", " AND key IN (", ")").setEmptyValue("");
    for (Condition condition : worthAnIndex(filter.conditions())) {
      keys.add(keysMatching(condition, parameters));
    }
    return keys.toString();
  }

  /** One condition that matches few partitions, if there is one: the others would cost more. */
  private List<Condition> worthAnIndex(List<Condition> conditions) {
    return conditions.size() < 2
        ? conditions
        : conditions.stream().filter(this::matchesFew).findFirst().map(List::of).orElse(conditions);
  }

  private boolean matchesFew(Condition condition) {
    List<Object> parameters = new ArrayList<>();
    String sql = keysMatching(condition, parameters) + " LIMIT 1 OFFSET " + FEW;
    return file.query(sql, row -> row.getString(1), parameters.toArray()).isEmpty();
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

  private String keysMatching(Condition condition, List<Object> parameters) {
    Collections.addAll(parameters, tableId, condition.column());
    return switch (condition) {
      case OneOf oneOf -> {
        parameters.add(new Document().put("values", List.copyOf(oneOf.values())).toString());
        yield KEYS + "text IN (SELECT value FROM json_each(?, '$.values'))";
      }
      case TextRange(int _, String low, String high) -> {
        parameters.add(low == null ? "" : low);
        if (high == null) {
          yield KEYS + "text >= ?";
        }
        parameters.add(high);
        yield KEYS + "text BETWEEN ? AND ?";
      }
      case NumberRange(int column, long low, long high) -> {
        Collections.addAll(parameters, low, high, tableId, column);
        yield "SELECT key FROM ("
            + KEYS
            + "number BETWEEN ? AND ? UNION ALL "
            + KEYS
            + "number IS NULL)";
      }
    };
  }

  /** Adds or replaces a partition, and tells whether it is new. */
  boolean put(Partition partition) {
    boolean replaced = remove(partition.values());
    String key = PartitionNames.keyOf(partition.values());
    file.update(
        "INSERT INTO partitions VALUES (?, ?, ?, ?, ?, ?)",
        tableId,
        key,
        layoutId(new Layout(partition.columns(), partition.storage().withLocation(""))),
        partition.storage().location(),
        partition.properties().isEmpty()
            ? null
            : new Document().put("properties", partition.properties()).toString(),
        partition.createdAt().getEpochSecond());
    List<String> values = PartitionNames.valuesOf(key);
    for (int position = 0; position < values.size(); position++) {
      String text = values.get(position);
      file.update(
          "INSERT INTO partition_values VALUES (?, ?, ?, ?, ?)",
          tableId,
          position,
          text,
          key,
          Longs.tryParse(text));
    }
    return !replaced;
  }

  /** Removes a partition, and tells whether there was one. */
  boolean remove(List<String> partitionValues) {
    String key = PartitionNames.keyOf(partitionValues);
    if (file.update("DELETE FROM partitions WHERE table_id = ? AND key = ?", tableId, key) == 0) {
      return false;
    }
    List<String> values = PartitionNames.valuesOf(key);
    for (int position = 0; position < values.size(); position++) {
      file.update(
          "DELETE FROM partition_values WHERE table_id = ? AND position = ? AND text = ? AND key = ?",
          tableId,
          position,
          values.get(position),
          key);
    }
    return true;
  }

  void removeAll() {
    file.update("DELETE FROM partition_values WHERE table_id = ?", tableId);
    file.update("DELETE FROM partitions WHERE table_id = ?", tableId);
    file.update("DELETE FROM layouts WHERE table_id = ?", tableId);
  }

  private Partition read(ResultSet row) throws SQLException {
    Layout layout = layoutsById.computeIfAbsent(row.getLong(2), this::readLayout);
    String properties = row.getString(4);
    return new Partition(
        PartitionNames.valuesOf(row.getString(1)),
        layout.columns(),
        layout.storage().withLocation(row.getString(3)),
        properties == null ? Map.of() : Document.parse(properties).textMap("properties"),
        Instant.ofEpochSecond(row.getLong(5)));
  }

  private Layout readLayout(long id) {
    Document document =
        file.queryOne(
                "SELECT definition FROM layouts WHERE id = ?",
                row -> Document.parse(row.getString(1)),
                id)
            .orElseThrow();
    return new Layout(
        List.copyOf(document.each("columns", CatalogDocuments::column)),
        CatalogDocuments.storage(document.child("storage")));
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
    return file.queryOne(
            "SELECT id FROM layouts WHERE table_id = ? AND definition = ?",
            row -> row.getLong(1),
            tableId,
            definition)
        .or(
            () ->
                file.queryOne(
                    "INSERT INTO layouts VALUES (NULL, ?, ?) RETURNING id",
                    row -> row.getLong(1),
                    tableId,
                    definition))
        .orElseThrow();
  }
}
