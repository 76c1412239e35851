package dev.skep.session.schema;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.session.access.guard.DefinitionChecks;
import dev.skep.session.access.guard.Guard;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.bucket.Buckets;
import dev.skep.storage.format.FormatNames;
import dev.skep.storage.fs.Location;
import dev.skep.storage.handler.StorageHandlers;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Definition.CreateTable.Modifier;
import dev.skep.syntax.tree.StoredAs;
import dev.skep.syntax.tree.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns CREATE TABLE into a valid table of the catalog, without creating it. */
public final class NewTables {
  static final Setting<Boolean> PURGE_BY_DEFAULT =
      Setting.ofBoolean("hive.external.table.purge.default", false)
          .doc(
              "Whether a new external table gets `external.table.purge`, so that dropping it removes its files.");
  static final Setting<Boolean> EXTERNAL_BY_DEFAULT =
      Setting.ofBoolean("hive.create.as.external.legacy", false)
          .doc("Whether a plain CREATE TABLE makes an external table with `external.table.purge`.");
  static final Setting<Boolean> EXTERNAL_AS_SELECT =
      Setting.ofBoolean("hive.ctas.external.tables", true)
          .doc("Whether CREATE TABLE ... AS SELECT may create an external table.");
  static final Setting<String> DEFAULT_PROPERTIES =
      Setting.ofString("hive.table.parameters.default", "")
          .doc("Properties for every new table, as `key=value,key=value`.");
  static final Setting<String> COPIED_PROPERTIES =
      Setting.ofString("hive.ddl.createtablelike.properties.whitelist", "")
          .doc(
              "The properties, separated by commas, that CREATE TABLE ... LIKE copies beside those of the SerDe.");

  private static final ErrorCode NO_COLUMNS =
      ErrorCode.semantic(
          "NO_COLUMNS", 10043, "Either list of columns or a custom serializer should be specified");
  private static final ErrorCode INVALID_AS_SELECT =
      ErrorCode.semantic("INVALID_AS_SELECT", 10065, "CREATE TABLE AS SELECT cannot %s");
  private static final ErrorCode VOID_COLUMN =
      ErrorCode.semantic(
          "VOID_COLUMN",
          10305,
          "CREATE-TABLE-AS-SELECT creates a VOID type, please use CAST to specify the type, near field: %s");

  private static final String PURGE = "external.table.purge";

  private final Definition.CreateTable statement;
  private final StatementContext context;
  private final Settings settings;

  private NewTables(Definition.CreateTable statement, StatementContext context) {
    this.statement = statement;
    this.context = context;
    this.settings = context.settings();
  }

  /** The table of a statement that lists its columns, or copies them with LIKE. */
  public static Table build(Definition.CreateTable statement, StatementContext context) {
    return new NewTables(statement, context).declared(TableRules.columns(statement.columns()));
  }

  /** The table of CREATE TABLE … AS SELECT. Its partition columns are among the query's. */
  public static Table build(
      Definition.CreateTable statement, List<TableColumn> queryColumns, StatementContext context) {
    return new NewTables(statement, context).selected(queryColumns);
  }

  /** The table of CREATE TABLE … LIKE FILE. */
  public static Table withColumns(
      Definition.CreateTable statement, List<TableColumn> columns, StatementContext context) {
    return new NewTables(statement, context).declared(columns);
  }

  /**
   * Whether the statement has nothing to do, because the table exists and it says IF NOT EXISTS.
   * Without those words it fails. A temporary table may hide a permanent one.
   */
  public static boolean isAlreadyThere(Definition.CreateTable statement, StatementContext context) {
    TableName name = Lookups.name(statement.name(), context);
    Optional<Table> existing = context.catalog().table(name);
    if (existing.isPresent() && statement.ifNotExists()) {
      return true;
    }
    boolean temporary = statement.modifiers().contains(Modifier.TEMPORARY);
    if (existing.isPresent() && existing.get().temporary() == temporary) {
      throw CatalogErrors.TABLE_EXISTS.at(statement.name().span(), name);
    }
    return false;
  }

  private Table declared(List<TableColumn> columns) {
    if (!statement.partitionNames().isEmpty()) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.partitionNames().getFirst().span(), "A partition column needs a type");
    }
    Table table =
        blank()
            .withColumns(columns)
            .withPartitionColumns(TableRules.columns(statement.partitionColumns()));
    return complete(
        statement.like() == null ? table : copy(Lookups.table(statement.like(), context), table));
  }

  private Table selected(List<TableColumn> columns) {
    if (!statement.columns().isEmpty()) {
      throw INVALID_AS_SELECT.at(statement.columns().getFirst().span(), "list the table's columns");
    }
    if (!statement.partitionColumns().isEmpty()) {
      throw INVALID_AS_SELECT.at(
          statement.partitionColumns().getFirst().span(),
          "give types to partition columns; name columns of the query");
    }
    if (has(Modifier.EXTERNAL) && !settings.get(EXTERNAL_AS_SELECT)) {
      throw INVALID_AS_SELECT.at(
          statement.span(),
          "create an external table while " + EXTERNAL_AS_SELECT.key() + " is false");
    }
    TableRules.checkDistinct(columns);
    for (TableColumn column : columns) {
      if (holdsVoid(column.type())) {
        throw VOID_COLUMN.of(column.name());
      }
    }
    List<TableColumn> keys =
        statement.partitionNames().stream()
            .map(name -> columns.get(Lookups.column(name, columns)))
            .toList();
    TableRules.checkDistinct(keys);
    return complete(
        blank()
            .withColumns(columns.stream().filter(column -> !keys.contains(column)).toList())
            .withPartitionColumns(keys));
  }

  private static boolean holdsVoid(Type type) {
    return type == PrimitiveType.VOID || type.children().stream().anyMatch(NewTables::holdsVoid);
  }

  private Table blank() {
    if (has(Modifier.TRANSACTIONAL)) {
      throw TableRules.transactional();
    }
    if (has(Modifier.EXTERNAL) && has(Modifier.MANAGED)) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.name().span(), "A table is either EXTERNAL or MANAGED");
    }
    TableName name = Lookups.name(statement.name(), context);
    Names.check(statement.name().table(), "table", settings);
    Lookups.database(name.database(), statement.name().span(), context);
    StorageFormat format = FormatNames.defaultFormat(has(Modifier.EXTERNAL), settings);
    return Table.of(
            name, List.of(), Owner.user(context.environment().user()), context.warehouse().now())
        .withTemporary(has(Modifier.TEMPORARY))
        .withStorage(StorageClauses.storage(null, null, format, settings));
  }

  private Table copy(Table original, Table table) {
    if (table.isPartitioned()) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.partitionColumns().getFirst().span(),
          "LIKE copies the partition columns, so PARTITIONED BY cannot follow it");
    }
    Table copy =
        table
            .withColumns(Lookups.withEffectiveColumns(original, context).columns())
            .withPartitionColumns(original.partitionColumns());
    if (original.isView()) {
      return copy;
    }
    List<String> listed =
        Splitter.on(',').trimResults().splitToList(settings.get(COPIED_PROPERTIES));
    Skew skew = original.storage().skew();
    return copy.withStorage(
            original
                .storage()
                // A copy gets a table of its own in HBase.
                .withSerdeProperties(
                    PropertyMaps.without(
                        original.storage().serdeProperties(), List.of("hbase.table.name")))
                .withSkew(
                    new Skew(skew.columns(), skew.values(), skew.storedAsDirectories(), Map.of())))
        .withProperties(
            Maps.filterKeys(original.properties(), key -> listed.contains(key) || isForSerDe(key)));
  }

  private static boolean isForSerDe(String key) {
    return key.endsWith(".delim")
        || key.equals(StorageHandlers.PROPERTY)
        || Stream.of(
                "avro.schema.",
                "serialization.",
                "input.regex",
                "timestamp.formats",
                "hbase.columns.",
                "hbase.table.default.")
            .anyMatch(key::startsWith)
        || Set.of("separatorChar", "quoteChar", "escapeChar").contains(key);
  }

  private Table complete(Table draft) {
    Table table =
        draft
            .withStorage(
                StorageClauses.apply(
                    draft.storage(), statement.rowFormat(), statement.storedAs(), settings))
            .withProperties(properties(draft.properties()));
    Optional<DefinitionChecks> checks = context.guard().map(Guard::definitions);
    if (checks.isPresent()) {
      checks.get().checkStorage(table);
    }
    table =
        TableRules.validated(Lookups.withEffectiveColumns(TableRules.validated(table), context));
    if (table.columns().isEmpty()) {
      throw NO_COLUMNS.at(statement.name().span());
    }
    HandledTables.checkNew(table, statement, context);
    Storage storage = table.storage();
    if (statement.buckets() != null) {
      storage =
          storage.withBucketing(StorageClauses.bucketing(statement.buckets(), table.columns()));
    }
    if (statement.skew() != null) {
      storage = storage.withSkew(StorageClauses.skew(statement.skew(), table.columns()));
    }
    Text written = statement.location();
    Location location =
        written == null
            ? context.warehouse().locationForNew(table)
            : context.warehouse().paths().resolve(written.value());
    Table placed = table.withStorage(storage.withLocation(location.toString()));
    checks.ifPresent(present -> present.checkPlace(placed));
    return ConstraintRules.add(placed, statement.constraints(), context);
  }

  private Map<String, String> properties(Map<String, String> copied) {
    Map<String, String> properties = new LinkedHashMap<>(copied);
    properties.put(Buckets.VERSION_PROPERTY, "2");
    for (String pair :
        Splitter.on(',').omitEmptyStrings().split(settings.get(DEFAULT_PROPERTIES))) {
      String[] parts = pair.split("=", 2);
      if (parts.length == 2) {
        properties.put(parts[0], parts[1]);
      }
    }
    boolean external = has(Modifier.EXTERNAL);
    boolean legacy = statement.modifiers().isEmpty() && settings.get(EXTERNAL_BY_DEFAULT);
    if (legacy || (external && settings.get(PURGE_BY_DEFAULT))) {
      properties.put(PURGE, "true");
    }
    properties.putAll(statement.properties());
    if (statement.storedAs() instanceof StoredAs.Handler handler) {
      properties.put(StorageHandlers.PROPERTY, handler.handler().value());
    } else if (statement.storedAs() != null && copied.containsKey(StorageHandlers.PROPERTY)) {
      properties.remove(StorageHandlers.PROPERTY);
    }
    if (external || legacy) {
      properties.put(PropertyMaps.EXTERNAL, "TRUE");
    }
    if (statement.comment() != null) {
      properties.put(PropertyMaps.COMMENT, statement.comment());
    }
    return PropertyMaps.created(properties, context);
  }

  private boolean has(Modifier modifier) {
    return statement.modifiers().contains(modifier);
  }
}
