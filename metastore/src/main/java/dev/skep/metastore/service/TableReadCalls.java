package dev.skep.metastore.service;

import dev.skep.catalog.TableName;
import dev.skep.metastore.mapping.Columns;
import dev.skep.metastore.mapping.ConstraintStructs;
import dev.skep.metastore.mapping.Structs;
import dev.skep.metastore.mapping.TableStructs;
import dev.skep.session.schema.PropertyMaps;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.AllTableConstraintsResponse;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.ForeignKeysRequest;
import org.apache.hadoop.hive.metastore.api.ForeignKeysResponse;
import org.apache.hadoop.hive.metastore.api.GetFieldsResponse;
import org.apache.hadoop.hive.metastore.api.GetSchemaResponse;
import org.apache.hadoop.hive.metastore.api.GetTableResult;
import org.apache.hadoop.hive.metastore.api.GetTablesRequest;
import org.apache.hadoop.hive.metastore.api.GetTablesResult;
import org.apache.hadoop.hive.metastore.api.NotNullConstraintsResponse;
import org.apache.hadoop.hive.metastore.api.PrimaryKeysResponse;
import org.apache.hadoop.hive.metastore.api.SQLAllTableConstraints;
import org.apache.hadoop.hive.metastore.api.SQLForeignKey;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.api.TableMeta;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.flushCache_result;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_all_materialized_view_objects_for_rewriting_result;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_all_table_constraints_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_all_tables_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_fields_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_fields_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_fields_with_environment_context_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_foreign_keys_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_not_null_constraints_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_primary_keys_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_schema_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_schema_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_schema_with_environment_context_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_table_meta_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_table_objects_by_name_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_table_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_table_req_result;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_tables_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_tables_by_type_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.set_ugi_args;
import org.apache.thrift.protocol.TField;
import org.apache.thrift.protocol.TMessageType;
import org.apache.thrift.protocol.TStruct;
import org.apache.thrift.protocol.TType;
import org.jspecify.annotations.Nullable;

/** Lists and reads tables, with their columns and constraints. */
@SuppressWarnings("NullAway") // A field that a call lacks fails that call: see Calls.
record TableReadCalls(Served served) {
  void addTo(Calls calls) {
    calls.giving(get_all_tables_args::new, call -> names(call.getDb_name(), null));
    calls.giving(get_tables_args::new, call -> names(call.getDb_name(), call.getPattern()));
    calls.giving(
        get_tables_by_type_args::new,
        call ->
            served.catalog().tables(Served.databaseName(call.getDb_name())).stream()
                .filter(table -> TableStructs.typeOf(table.kind()).equals(call.getTableType()))
                .map(table -> table.name().name())
                .filter(Served.pattern(call.getPattern()))
                .toList());
    calls.giving(get_table_meta_args::new, this::summaries);
    calls.giving(
        get_table_req_args::new,
        call -> new GetTableResult(get(call.getReq().getDbName(), call.getReq().getTblName())));
    calls.giving(
        get_table_objects_by_name_req_args::new, call -> new GetTablesResult(get(call.getReq())));
    addRemovedCalls(calls);
    addColumnCalls(calls);
    addConstraintCalls(calls);
  }

  /** Hive 4 has dropped these two, which Airflow and older clients make. */
  private void addRemovedCalls(Calls calls) {
    calls.add(
        "get_table",
        get_fields_args::new,
        get_table_req_result::new,
        call -> {
          Table table = get(call.getDb_name(), call.getTable_name());
          return new Reply(
              TMessageType.REPLY,
              out -> {
                out.writeStructBegin(new TStruct("get_table_result"));
                out.writeFieldBegin(new TField("success", TType.STRUCT, (short) 0));
                table.write(out);
                out.writeFieldEnd();
                out.writeFieldStop();
                out.writeStructEnd();
              });
        });
    calls.add(
        "get_table_objects_by_name",
        set_ugi_args::new,
        flushCache_result::new,
        call ->
            Reply.success(
                new get_all_materialized_view_objects_for_rewriting_result(),
                get(call.getUser_name(), call.getGroup_names().stream())));
  }

  private void addColumnCalls(Calls calls) {
    calls.giving(get_fields_args::new, call -> fields(call.getDb_name(), call.getTable_name()));
    calls.giving(
        get_fields_with_environment_context_args::new,
        call -> fields(call.getDb_name(), call.getTable_name()));
    calls.giving(
        get_fields_req_args::new,
        call ->
            new GetFieldsResponse(fields(call.getReq().getDbName(), call.getReq().getTblName())));
    calls.giving(get_schema_args::new, call -> schema(call.getDb_name(), call.getTable_name()));
    calls.giving(
        get_schema_with_environment_context_args::new,
        call -> schema(call.getDb_name(), call.getTable_name()));
    calls.giving(
        get_schema_req_args::new,
        call ->
            new GetSchemaResponse(schema(call.getReq().getDbName(), call.getReq().getTblName())));
  }

  private void addConstraintCalls(Calls calls) {
    calls.giving(
        get_all_table_constraints_args::new,
        call ->
            new AllTableConstraintsResponse(
                constraints(call.getRequest().getDbName(), call.getRequest().getTblName())));
    calls.giving(
        get_primary_keys_args::new,
        call ->
            new PrimaryKeysResponse(
                constraints(call.getRequest().getDb_name(), call.getRequest().getTbl_name())
                    .getPrimaryKeys()));
    calls.giving(
        get_foreign_keys_args::new,
        call -> new ForeignKeysResponse(foreignKeys(call.getRequest())));
    calls.giving(
        get_not_null_constraints_args::new,
        call ->
            new NotNullConstraintsResponse(
                constraints(call.getRequest().getDb_name(), call.getRequest().getTbl_name())
                    .getNotNullConstraints()));
  }

  private List<String> names(String database, @Nullable String pattern) {
    return served.catalog().tableNames(Served.databaseName(database)).stream()
        .filter(Served.pattern(pattern))
        .toList();
  }

  private List<TableMeta> summaries(get_table_meta_args call) {
    List<String> types = Structs.orEmpty(call.getTbl_types());
    Predicate<String> isWanted = Served.pattern(call.getTbl_patterns());
    return served.catalog().databaseNames().stream()
        .filter(Served.pattern(Served.databaseName(call.getDb_patterns())))
        .flatMap(database -> served.catalog().tables(database).stream())
        .filter(table -> isWanted.test(table.name().name()))
        .map(
            table -> {
              TableName name = table.name();
              TableMeta summary =
                  new TableMeta(name.database(), name.name(), TableStructs.typeOf(table.kind()));
              summary.setComments(table.properties().get(PropertyMaps.COMMENT));
              summary.setCatName(Structs.CATALOG);
              return summary;
            })
        .filter(summary -> types.isEmpty() || types.contains(summary.getTableType()))
        .toList();
  }

  private Table get(String database, String name) {
    return struct(served.table(database, name));
  }

  private List<Table> get(GetTablesRequest request) {
    String database = served.database(request.getDbName()).name();
    List<String> names =
        request.isSetTblNames() ? request.getTblNames() : served.catalog().tableNames(database);
    return get(database, names.stream().filter(Served.pattern(request.getTablesPattern())));
  }

  private List<Table> get(String database, Stream<String> names) {
    return names
        .map(name -> Served.name(database, name))
        .distinct()
        .flatMap(name -> served.catalog().table(name).stream())
        .map(this::struct)
        .toList();
  }

  private Table struct(dev.skep.catalog.Table table) {
    Table struct = new TableStructs(served.locations()).struct(table, new Table());
    struct.setCatName(Structs.CATALOG);
    return struct;
  }

  private List<FieldSchema> fields(String database, String table) {
    return Columns.fields(served.table(database, table).columns());
  }

  private List<FieldSchema> schema(String database, String table) {
    return Columns.fields(served.table(database, table).allColumns());
  }

  private SQLAllTableConstraints constraints(String database, String name) {
    var table = served.table(database, name);
    return ConstraintStructs.structs(table.name(), table.constraints());
  }

  private List<SQLForeignKey> foreignKeys(ForeignKeysRequest request) {
    TableName parent = Served.name(request.getParent_db_name(), request.getParent_tbl_name());
    List<TableName> children =
        request.isSetForeign_tbl_name()
            ? List.of(Served.name(request.getForeign_db_name(), request.getForeign_tbl_name()))
            : served.catalog().childrenOf(parent);
    return children.stream()
        .flatMap(child -> constraints(child.database(), child.name()).getForeignKeys().stream())
        .filter(
            key ->
                !request.isSetParent_tbl_name()
                    || parent.equals(new TableName(key.getPktable_db(), key.getPktable_name())))
        .toList();
  }
}
