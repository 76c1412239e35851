package dev.skep.catalog;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import dev.skep.core.error.ErrorCode;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table or a view. As in Hive, its comment is the property {@code comment}, and the time of its
 * last change is {@code transient_lastDdlTime}.
 *
 * @param columns the columns stored in its files, without the partition columns
 * @param view the query, exactly when the kind is {@link Kind#VIEW}
 */
public record Table(
    TableName name,
    Kind kind,
    List<TableColumn> columns,
    List<TableColumn> partitionColumns,
    Storage storage,
    Map<String, String> properties,
    List<Constraint> constraints,
    List<Index> indexes,
    @Nullable View view,
    boolean temporary,
    Owner owner,
    Instant createdAt) {

  /**
   * The property of a table that another program has made and Skep cannot use, such as a
   * transactional one. Its value follows the words "Skep does not support".
   */
  public static final String UNSUPPORTED = "skep.unsupported";

  /** Whether the table has files, and whether they are its own. */
  public enum Kind {
    MANAGED,
    EXTERNAL,
    VIEW
  }

  public Table {
    checkArgument((kind == Kind.VIEW) == (view != null), "%s is a %s", name, kind);
    columns = List.copyOf(columns);
    partitionColumns = List.copyOf(partitionColumns);
    properties = ImmutableMap.copyOf(properties);
    constraints = List.copyOf(constraints);
    indexes = List.copyOf(indexes);
  }

  /** A managed text table with no folder yet, to be completed by the {@code with} methods. */
  public static Table of(
      TableName name, List<TableColumn> columns, Owner owner, Instant createdAt) {
    return new Table(
        name,
        Kind.MANAGED,
        columns,
        List.of(),
        Storage.NONE,
        Map.of(),
        List.of(),
        List.of(),
        null,
        false,
        owner,
        createdAt);
  }

  public boolean isView() {
    return kind == Kind.VIEW;
  }

  public boolean isPartitioned() {
    return !partitionColumns.isEmpty();
  }

  /** Whether dropping the table, or one of its partitions, removes the files too. */
  public boolean ownsFiles() {
    return kind == Kind.MANAGED || (kind == Kind.EXTERNAL && isSet("external.table.purge"));
  }

  /** Fails, naming the reason, if the table can be listed and described but not used. */
  public void checkSupported() {
    String feature = properties.get(UNSUPPORTED);
    if (feature != null) {
      throw ErrorCode.NOT_SUPPORTED.of(feature + ", such as " + name);
    }
  }

  /** Whether a property is present and spells {@code true}, in any letter case. */
  public boolean isSet(String property) {
    return Boolean.parseBoolean(properties.get(property));
  }

  /** The stored columns and then the partition columns: the order of {@code SELECT *}. */
  public List<TableColumn> allColumns() {
    return Stream.concat(columns.stream(), partitionColumns.stream()).toList();
  }

  /** Finds a stored or partition column, ignoring case. */
  public Optional<TableColumn> column(String columnName) {
    return allColumns().stream().filter(c -> c.name().equalsIgnoreCase(columnName)).findFirst();
  }

  /** Hive's name for a partition or a leading part of one, such as {@code ds=2024-01-02/hr=11}. */
  public String partitionName(List<String> values) {
    return PartitionNames.of(partitionColumns.stream().map(TableColumn::name).toList(), values);
  }

  /** The table's name, and after it that of any partition: {@code db.t/ds=2024-01-02}. */
  public String fullName(List<String> values) {
    return name + (values.isEmpty() ? "" : "/" + partitionName(values));
  }

  public Table withName(TableName name) {
    return copy(draft -> draft.name = name);
  }

  public Table withKind(Kind kind) {
    return copy(draft -> draft.kind = kind);
  }

  public Table withColumns(List<TableColumn> columns) {
    return copy(draft -> draft.columns = columns);
  }

  public Table withPartitionColumns(List<TableColumn> partitionColumns) {
    return copy(draft -> draft.partitionColumns = partitionColumns);
  }

  public Table withStorage(Storage storage) {
    return copy(draft -> draft.storage = storage);
  }

  public Table withLocation(String location) {
    return withStorage(storage.withLocation(location));
  }

  /** Replaces all the properties. */
  public Table withProperties(Map<String, String> properties) {
    return copy(draft -> draft.properties = properties);
  }

  /** Sets one property and keeps the others. */
  public Table withProperty(String key, String value) {
    Map<String, String> changed = new LinkedHashMap<>(properties);
    changed.put(key, value);
    return withProperties(changed);
  }

  public Table withConstraints(List<Constraint> constraints) {
    return copy(draft -> draft.constraints = constraints);
  }

  public Table withIndexes(List<Index> indexes) {
    return copy(draft -> draft.indexes = indexes);
  }

  /** Makes this a view of the given query. */
  public Table withView(View view) {
    return copy(
        draft -> {
          draft.kind = Kind.VIEW;
          draft.view = view;
        });
  }

  public Table withTemporary(boolean temporary) {
    return copy(draft -> draft.temporary = temporary);
  }

  public Table withOwner(Owner owner) {
    return copy(draft -> draft.owner = owner);
  }

  private Table copy(Consumer<Draft> change) {
    Draft draft = new Draft(this);
    change.accept(draft);
    return new Table(
        draft.name,
        draft.kind,
        draft.columns,
        draft.partitionColumns,
        draft.storage,
        draft.properties,
        draft.constraints,
        draft.indexes,
        draft.view,
        draft.temporary,
        draft.owner,
        createdAt);
  }

  private static final class Draft {
    TableName name;
    Kind kind;
    List<TableColumn> columns;
    List<TableColumn> partitionColumns;
    Storage storage;
    Map<String, String> properties;
    List<Constraint> constraints;
    List<Index> indexes;
    @Nullable View view;
    boolean temporary;
    Owner owner;

    Draft(Table table) {
      name = table.name;
      kind = table.kind;
      columns = table.columns;
      partitionColumns = table.partitionColumns;
      storage = table.storage;
      properties = table.properties;
      constraints = table.constraints;
      indexes = table.indexes;
      view = table.view;
      temporary = table.temporary;
      owner = table.owner;
    }
  }
}
