package dev.skep.session.show;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.catalog.View;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.schema.PropertyMaps;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.handler.StorageHandlers;
import dev.skep.syntax.token.StringLiterals;
import dev.skep.syntax.tree.Identifier;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * SHOW CREATE TABLE. Hive follows the statement with ALTER TABLEs for constraints; here they are
 * part of it, so that the text replays as one statement.
 */
final class TableDefinition {
  private final Table table;
  private final StringJoiner text = new StringJoiner("\n");

  private TableDefinition(Table table) {
    this.table = table;
  }

  static Report report(Table table, StatementContext context) {
    TableDefinition definition = new TableDefinition(Lookups.withEffectiveColumns(table, context));
    View view = table.view();
    if (view != null) {
      definition.addView(view);
    } else {
      definition.addTable(context.currentDatabase());
    }
    return Report.of("createtab_stmt", definition.text.toString().lines());
  }

  private void addView(View view) {
    String columns =
        table.allColumns().stream()
            .map(column -> Identifier.quote(column.name()) + comment(column.comment()))
            .collect(joining(", ", " (", ")"));
    StringBuilder head =
        new StringBuilder(
            "CREATE VIEW "
                + qualified(table.name())
                + columns
                + comment(table.properties().get(PropertyMaps.COMMENT)));
    if (table.isPartitioned()) {
      head.append(" PARTITIONED ON (")
          .append(names(Lists.transform(table.partitionColumns(), TableColumn::name)))
          .append(')');
    }
    Map<String, String> properties = properties();
    properties.remove(PropertyMaps.LAST_DDL_TIME);
    if (!properties.isEmpty()) {
      head.append(" TBLPROPERTIES (").append(ShownProperties.clause(properties));
    }
    text.add(head + " AS " + view.expandedText());
  }

  private void addTable(String currentDatabase) {
    String modifiers =
        (table.temporary() ? "TEMPORARY " : "")
            + (table.kind() == Table.Kind.EXTERNAL ? "EXTERNAL " : "");
    String name =
        table.name().database().equals(currentDatabase)
            ? Identifier.quote(table.name().name())
            : qualified(table.name());
    Stream<String> constraints =
        table.constraints().stream()
            .filter(constraint -> !isOnColumn(constraint))
            .map(TableDefinition::constraint);
    text.add(
        "CREATE "
            + modifiers
            + "TABLE "
            + name
            + "("
            + list(Stream.concat(table.columns().stream().map(this::column), constraints)));
    String comment = table.properties().get(PropertyMaps.COMMENT);
    if (comment != null) {
      text.add(comment(comment).strip());
    }
    if (table.isPartitioned()) {
      text.add("PARTITIONED BY ( " + list(table.partitionColumns().stream().map(this::column)));
    }
    addBuckets(table.storage().bucketing());
    addSkew(table.storage().skew());
    addFormat(table.storage());
    if (!StorageHandlers.isHandled(table)) {
      text.add("LOCATION\n  " + StringLiterals.quote(table.storage().location()));
    }
    if (!properties().isEmpty()) {
      text.add("TBLPROPERTIES (" + ShownProperties.clause(properties()));
    }
  }

  private void addBuckets(Bucketing buckets) {
    if (buckets.columns().isEmpty()) {
      return;
    }
    text.add("CLUSTERED BY (" + list(buckets.columns().stream().map(Identifier::quote)));
    if (!buckets.sortedBy().isEmpty()) {
      text.add(
          "SORTED BY ( "
              + list(
                  buckets.sortedBy().stream()
                      .map(
                          key ->
                              Identifier.quote(key.name()) + (key.ascending() ? " ASC" : " DESC")))
              + " ");
    }
    text.add("INTO " + buckets.count() + " BUCKETS");
  }

  private void addSkew(Skew skew) {
    if (!skew.isSkewed()) {
      return;
    }
    text.add(
        skew.columns().stream().map(Identifier::quote).collect(joining(",", "SKEWED BY (", ")")));
    text.add(
        skew.values().stream()
            .map(
                values ->
                    values.stream().map(StringLiterals::quote).collect(joining(",", "(", ")")))
            .collect(joining(",", "  ON (", ")")));
    if (skew.storedAsDirectories()) {
      text.add("  STORED AS DIRECTORIES");
    }
  }

  private void addFormat(Storage storage) {
    text.add("ROW FORMAT SERDE \n  " + StringLiterals.quote(storage.format().serde()) + " ");
    Map<String, String> properties = ShownProperties.visible(storage.serdeProperties());
    String handler = table.properties().get(StorageHandlers.PROPERTY);
    if (handler != null) {
      text.add("STORED BY \n  " + StringLiterals.quote(handler) + " ");
      text.add("WITH SERDEPROPERTIES ( " + ShownProperties.clause(properties));
      return;
    }
    properties.remove("serialization.format", "1");
    if (!properties.isEmpty()) {
      text.add("WITH SERDEPROPERTIES ( " + ShownProperties.clause(properties) + " ");
    }
    text.add(
        "STORED AS INPUTFORMAT \n  " + StringLiterals.quote(storage.format().inputFormat()) + " ");
    text.add("OUTPUTFORMAT \n  " + StringLiterals.quote(storage.format().outputFormat()));
  }

  /** The properties that no clause stands for. */
  private Map<String, String> properties() {
    Map<String, String> properties = ShownProperties.declared(table.properties());
    properties.remove(PropertyMaps.COMMENT);
    properties.remove(PropertyMaps.EXTERNAL);
    properties.remove(StorageHandlers.PROPERTY);
    return properties;
  }

  private String column(TableColumn column) {
    String constraints =
        table.constraints().stream()
            .filter(
                constraint ->
                    isOnColumn(constraint) && constraint.columns().contains(column.name()))
            .map(constraint -> " " + constraint(constraint))
            .collect(joining());
    return Identifier.quote(column.name())
        + " "
        + type(column.spelledType())
        + constraints
        + comment(column.comment());
  }

  private static boolean isOnColumn(Constraint constraint) {
    return switch (constraint.kind()) {
      case NOT_NULL, DEFAULT, CHECK -> !constraint.columns().isEmpty();
      case PRIMARY_KEY, FOREIGN_KEY, UNIQUE -> false;
    };
  }

  private static String constraint(Constraint constraint) {
    String columns = "(" + names(constraint.columns()) + ")";
    String rule =
        switch (constraint.kind()) {
          case PRIMARY_KEY -> "PRIMARY KEY " + columns;
          case UNIQUE -> "UNIQUE " + columns;
          case NOT_NULL -> "NOT NULL";
          case DEFAULT -> "DEFAULT " + constraint.expression();
          case CHECK -> "CHECK (" + constraint.expression() + ")";
          case FOREIGN_KEY -> {
            Constraint.Reference parent = requireNonNull(constraint.references());
            yield "FOREIGN KEY "
                + columns
                + " REFERENCES "
                + qualified(parent.table())
                + "("
                + names(parent.columns())
                + ")";
          }
        };
    return "CONSTRAINT %s %s %s NOVALIDATE %s"
        .formatted(
            Identifier.quote(constraint.name()),
            rule,
            constraint.enabled() ? "ENABLE" : "DISABLE",
            constraint.rely() ? "RELY" : "NORELY");
  }

  private static String type(Type type) {
    String members =
        type.children().stream().map(TableDefinition::type).collect(joining(",", "<", ">"));
    return switch (type) {
      case StructType struct ->
          struct.fields().stream()
              .map(field -> Identifier.quote(field.name()) + ":" + type(field.type()))
              .collect(joining(", ", "struct<", ">"));
      case ArrayType _ -> "array" + members;
      case MapType _ -> "map" + members;
      case UnionType _ ->
          type.children().stream()
              .map(TableDefinition::type)
              .collect(joining(", ", "uniontype<", ">"));
      default -> type.toString();
    };
  }

  private static String list(Stream<String> items) {
    return items.collect(joining(", \n  ", "\n  ", ")"));
  }

  private static String names(List<String> names) {
    return names.stream().map(Identifier::quote).collect(joining(", "));
  }

  private static String qualified(TableName name) {
    return Identifier.quote(name.database()) + "." + Identifier.quote(name.name());
  }

  private static String comment(@Nullable String comment) {
    return comment == null ? "" : " COMMENT " + StringLiterals.quote(comment);
  }
}
