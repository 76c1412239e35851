package dev.skep.server.thrift;

import static java.sql.DatabaseMetaData.columnNoNulls;
import static java.sql.DatabaseMetaData.columnNullable;
import static java.sql.DatabaseMetaData.functionResultUnknown;
import static java.sql.DatabaseMetaData.typeNullable;
import static java.sql.DatabaseMetaData.typePredNone;
import static java.sql.DatabaseMetaData.typeSearchable;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.session.Session;
import dev.skep.session.lookup.NamePatterns;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hive.service.rpc.thrift.TGetColumnsReq;
import org.apache.hive.service.rpc.thrift.TGetFunctionsReq;
import org.apache.hive.service.rpc.thrift.TGetSchemasReq;
import org.apache.hive.service.rpc.thrift.TGetTablesReq;
import org.jspecify.annotations.Nullable;

/** The metadata calls on databases, tables, columns, functions and types. */
final class Listings {
  private static final Set<Kind> NESTED = EnumSet.of(Kind.ARRAY, Kind.MAP, Kind.STRUCT, Kind.UNION);
  private static final int RADIX = 10;

  private Listings() {}

  /** Hive has none. */
  static Listing catalogs() {
    return Listing.of("TABLE_CAT");
  }

  static Listing schemas(Catalog seen, TGetSchemasReq request) {
    Listing listing = Listing.of("TABLE_SCHEM TABLE_CATALOG");
    databases(seen, request.getSchemaName()).forEach(name -> listing.add(name, ""));
    return listing;
  }

  static Listing tableTypes() {
    Listing listing = Listing.of("TABLE_TYPE");
    listing.add("TABLE");
    listing.add("VIEW");
    return listing;
  }

  static Listing tables(Catalog seen, TGetTablesReq request) {
    Listing listing =
        Listing.of(
            "TABLE_CAT TABLE_SCHEM TABLE_NAME TABLE_TYPE REMARKS TYPE_CAT TYPE_SCHEM TYPE_NAME"
                + " SELF_REFERENCING_COL_NAME REF_GENERATION");
    List<String> types = request.isSetTableTypes() ? request.getTableTypes() : List.of();
    tables(seen, request.getSchemaName(), request.getTableName())
        .filter(table -> types.isEmpty() || types.stream().anyMatch(type -> isOf(type, table)))
        .forEach(
            table ->
                listing.add(
                    "",
                    table.name().database(),
                    table.name().name(),
                    table.isView() ? "VIEW" : "TABLE",
                    table.properties().get("comment")));
    return listing;
  }

  static Listing columns(Catalog seen, TGetColumnsReq request) {
    // JDBC calls the last one IS_AUTOINCREMENT, but Hive does not.
    Listing listing =
        Listing.of(
            "TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE:int TYPE_NAME COLUMN_SIZE:int"
                + " BUFFER_LENGTH:tinyint DECIMAL_DIGITS:int NUM_PREC_RADIX:int NULLABLE:int REMARKS"
                + " COLUMN_DEF SQL_DATA_TYPE:int SQL_DATETIME_SUB:int CHAR_OCTET_LENGTH:int"
                + " ORDINAL_POSITION:int IS_NULLABLE SCOPE_CATALOG SCOPE_SCHEMA SCOPE_TABLE"
                + " SOURCE_DATA_TYPE:smallint IS_AUTO_INCREMENT");
    Predicate<String> wanted = matching(request.getColumnName());
    for (Table table : tables(seen, request.getSchemaName(), request.getTableName()).toList()) {
      List<TableColumn> columns = table.allColumns();
      for (int index = 0; index < columns.size(); index++) {
        if (wanted.test(columns.get(index).name())) {
          addColumn(listing, table, columns.get(index), index + 1);
        }
      }
    }
    return listing;
  }

  static Listing functions(Session session, TGetFunctionsReq request) {
    Listing listing =
        Listing.of(
            "FUNCTION_CAT FUNCTION_SCHEM FUNCTION_NAME REMARKS FUNCTION_TYPE:int SPECIFIC_NAME");
    session.execute("SHOW FUNCTIONS").lines().stream()
        .filter(matching(request.getFunctionName()))
        .forEach(name -> listing.add(null, null, name, "", functionResultUnknown, name));
    return listing;
  }

  static Listing typeInfo() {
    Listing listing =
        Listing.of(
            "TYPE_NAME DATA_TYPE:int PRECISION:int LITERAL_PREFIX LITERAL_SUFFIX CREATE_PARAMS"
                + " NULLABLE:smallint CASE_SENSITIVE:boolean SEARCHABLE:smallint"
                + " UNSIGNED_ATTRIBUTE:boolean FIXED_PREC_SCALE:boolean AUTO_INCREMENT:boolean"
                + " LOCAL_TYPE_NAME MINIMUM_SCALE:smallint MAXIMUM_SCALE:smallint SQL_DATA_TYPE:int"
                + " SQL_DATETIME_SUB:int NUM_PREC_RADIX:int");
    for (Kind kind : Kind.values()) {
      Integer precision = ColumnTypes.precision(kind);
      listing.add(
          ColumnTypes.name(kind),
          ColumnTypes.jdbcType(kind),
          precision,
          null,
          null,
          null,
          typeNullable,
          kind == Kind.STRING,
          NESTED.contains(kind) ? typePredNone : typeSearchable,
          precision == null,
          false,
          false,
          null,
          0,
          0,
          null,
          null,
          precision == null ? null : RADIX);
    }
    return listing;
  }

  /** The tables that match the patterns, by database and name. */
  static Stream<Table> tables(Catalog seen, @Nullable String databases, @Nullable String names) {
    return databases(seen, databases)
        .flatMap(
            database ->
                seen.tableNames(database).stream()
                    .filter(matching(names))
                    .sorted()
                    .flatMap(name -> seen.table(new TableName(database, name)).stream()));
  }

  private static Stream<String> databases(Catalog seen, @Nullable String pattern) {
    return seen.databaseNames().stream().filter(matching(pattern)).sorted();
  }

  private static Predicate<String> matching(@Nullable String pattern) {
    return pattern == null || pattern.isEmpty() ? _ -> true : NamePatterns.show(pattern);
  }

  private static boolean isOf(String type, Table table) {
    return switch (type.strip().toUpperCase(Locale.ROOT)) {
      case "TABLE" -> !table.isView();
      case "VIEW", "VIRTUAL_VIEW" -> table.isView();
      case "MANAGED_TABLE" -> table.kind() == Table.Kind.MANAGED;
      case "EXTERNAL_TABLE" -> table.kind() == Table.Kind.EXTERNAL;
      default -> false;
    };
  }

  private static void addColumn(Listing listing, Table table, TableColumn column, int position) {
    Type type = column.type();
    boolean required =
        table.constraints().stream()
            .filter(constraint -> constraint.columns().contains(column.name()))
            .anyMatch(Listings::forbidsNull);
    listing.add(
        null,
        table.name().database(),
        table.name().name(),
        column.name(),
        ColumnTypes.jdbcType(type.kind()),
        type.isNested() ? column.spelledType().toString() : ColumnTypes.name(type.kind()),
        ColumnTypes.size(type),
        null,
        ColumnTypes.decimalDigits(type),
        type.isNumeric() ? RADIX : null,
        required ? columnNoNulls : columnNullable,
        column.comment(),
        null,
        null,
        null,
        null,
        position,
        required ? "NO" : "YES",
        null,
        null,
        null,
        null,
        "NO");
  }

  private static boolean forbidsNull(Constraint constraint) {
    return constraint.kind() == Constraint.Kind.PRIMARY_KEY
        || (constraint.kind() == Constraint.Kind.NOT_NULL && constraint.enabled());
  }
}
