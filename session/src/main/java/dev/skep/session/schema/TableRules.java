package dev.skep.session.schema;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Span;
import dev.skep.core.type.ColumnLimit;
import dev.skep.core.type.Field;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.storage.handler.StorageHandlers;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Identifier;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What must hold of every table, whether it is new or altered. */
public final class TableRules {
  private static final ErrorCode COLUMN_IS_PARTITION =
      ErrorCode.semantic(
          "COLUMN_IS_PARTITION", 10035, "Column repeated in partitioning columns: %s");
  private static final ErrorCode NESTED_PARTITION_COLUMN =
      ErrorCode.semantic(
          "NESTED_PARTITION_COLUMN",
          10126,
          "Partition column must be of primitive type. Found %s of type: %s");
  private static final ErrorCode DUPLICATE_FIELD =
      ErrorCode.semantic(
          "DUPLICATE_FIELD",
          10423,
          "Attribute \"%s\" specified more than once in structured type.");
  private static final ErrorCode RESERVED_COLUMN =
      ErrorCode.semantic(
          "RESERVED_COLUMN", 10328, "Invalid column name %s: Hive keeps it for a virtual column");

  private static final Set<String> VIRTUAL_COLUMNS =
      Set.of(
          "input__file__name",
          "block__offset__inside__file",
          "row__offset__inside__block",
          "row__id",
          "grouping__id",
          "raw__data__size");

  private TableRules() {}

  public static TableColumn column(ColumnDefinition definition) {
    String name = definition.name().name();
    if (name.isEmpty() || name.contains(".") || name.contains(":")) {
      throw DdlErrors.INVALID_DEFINITION.at(
          definition.name().span(), "A column's name cannot be empty or hold '.' or ':'");
    }
    checkNotVirtual(definition.name());
    checkFields(definition.type(), definition.span());
    return new TableColumn(name, definition.type(), definition.spelledType(), definition.comment());
  }

  public static List<TableColumn> columns(List<ColumnDefinition> definitions) {
    Set<String> seen = new HashSet<>();
    for (ColumnDefinition definition : definitions) {
      if (!seen.add(definition.name().name())) {
        throw DdlErrors.DUPLICATE_COLUMN.at(definition.name().span(), definition.name().name());
      }
    }
    return definitions.stream().map(TableRules::column).toList();
  }

  public static void checkNotVirtual(Identifier column) {
    if (VIRTUAL_COLUMNS.contains(column.name())) {
      throw RESERVED_COLUMN.at(column.span(), column.name());
    }
  }

  public static void checkDistinct(List<TableColumn> columns) {
    Set<String> seen = new HashSet<>();
    for (TableColumn column : columns) {
      if (!seen.add(column.name())) {
        throw DdlErrors.DUPLICATE_COLUMN.of(column.name());
      }
    }
  }

  /** Checks the columns and properties, and derives the kind of table from the latter. */
  public static Table validated(Table table) {
    refuseOtherKinds(table.properties());
    checkHandler(table);
    ColumnLimit.check(table.columns().size() + table.partitionColumns().size());
    checkDistinct(table.columns());
    table.columns().forEach(column -> checkStorable(column.type()));
    for (TableColumn key : table.partitionColumns()) {
      if (table.columns().stream().anyMatch(column -> column.name().equals(key.name()))) {
        throw COLUMN_IS_PARTITION.of(key.name());
      }
      if (key.type().isNested()) {
        throw NESTED_PARTITION_COLUMN.of(key.name(), key.type());
      }
    }
    if (table.isView()) {
      return table;
    }
    return table.withKind(
        table.isSet(PropertyMaps.EXTERNAL) ? Table.Kind.EXTERNAL : Table.Kind.MANAGED);
  }

  private static void refuseOtherKinds(Map<String, String> properties) {
    properties.forEach(
        (key, value) -> {
          if (key.equalsIgnoreCase("transactional") && Boolean.parseBoolean(value)) {
            throw transactional();
          }
          if (key.equalsIgnoreCase("table_type") && value.equalsIgnoreCase("iceberg")) {
            throw ErrorCode.NOT_SUPPORTED.of("Iceberg tables");
          }
        });
  }

  /** Setting or losing the property alone would hide the table's rows. */
  private static void checkHandler(Table table) {
    String handler = table.properties().get(StorageHandlers.PROPERTY);
    String serde = table.storage().format().serde();
    if (handler == null
        ? StorageHandlers.ownsSerDe(serde)
        : !StorageHandlers.formatOf(handler).serde().equals(serde)) {
      throw DdlErrors.INVALID_DEFINITION.of(
          "Only STORED BY can set the property "
              + StorageHandlers.PROPERTY
              + ", and it cannot be changed");
    }
  }

  static SkepException transactional() {
    return ErrorCode.NOT_SUPPORTED.of("transactional tables");
  }

  /** A catalog keeps a type as text, in which a colon ends the name of a field. */
  private static void checkStorable(Type type) {
    if (type instanceof StructType struct
        && struct.fields().stream().anyMatch(field -> field.name().contains(":"))) {
      throw DdlErrors.INVALID_DEFINITION.of("The name of a field cannot hold ':', as in " + type);
    }
    type.children().forEach(TableRules::checkStorable);
  }

  private static void checkFields(Type type, Span span) {
    if (type instanceof StructType struct) {
      Set<String> seen = new HashSet<>();
      for (Field field : struct.fields()) {
        if (!seen.add(field.name())) {
          throw DUPLICATE_FIELD.at(span, field.name());
        }
      }
    }
    type.children().forEach(child -> checkFields(child, span));
  }
}
