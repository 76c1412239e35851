package dev.skep.metastore.client;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.TableName;
import dev.skep.metastore.mapping.ConstraintStructs;
import dev.skep.metastore.mapping.TableStructs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.ClientCapabilities;
import org.apache.hadoop.hive.metastore.api.ClientCapability;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.GetTableRequest;
import org.apache.hadoop.hive.metastore.api.GetTablesRequest;
import org.apache.hadoop.hive.metastore.api.SQLAllTableConstraints;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TProtocol;

/** The metastore's tables and views. */
final class TableShelf implements Shelf<StoredTable> {
  private static final int BATCH = 100;

  /** Without it, Hive 3 and 4 refuse even to describe some transactional tables. */
  private static final ClientCapabilities CAPABILITIES =
      new ClientCapabilities(List.of(ClientCapability.INSERT_ONLY_TABLES));

  /** Spares the metastore a listing of the files, whose outcome it would record. */
  static final EnvironmentContext WITHOUT_STATISTICS =
      new EnvironmentContext(Map.of("DO_NOT_UPDATE_STATS", "true"));

  private final Connection connection;
  private final StoredConstraints constraints;

  TableShelf(Connection connection) {
    this.connection = connection;
    constraints = new StoredConstraints(connection);
  }

  List<String> names(String database) {
    return connection
        .find("list the tables of " + database, client -> client.get_all_tables(database))
        .orElse(List.of());
  }

  /** Naming no processor's capabilities keeps Hive 4 from hiding a table's buckets. */
  Optional<Table> struct(TableName name) {
    GetTableRequest request = new GetTableRequest(name.database(), name.name());
    request.setCapabilities(CAPABILITIES);
    return connection.find(
        "read the table " + name,
        client -> requireNonNull(client.get_table_req(request).getTable()));
  }

  List<Table> structs(String database) {
    List<Table> structs = new ArrayList<>();
    for (List<String> batch : Lists.partition(names(database), BATCH)) {
      GetTablesRequest request = new GetTablesRequest(database);
      request.setTblNames(batch);
      request.setCapabilities(CAPABILITIES);
      connection
          .find(
              "read the tables of " + database,
              client -> requireNonNull(client.get_table_objects_by_name_req(request).getTables()))
          .ifPresent(structs::addAll);
    }
    return structs;
  }

  Optional<StoredTable> find(TableName name) {
    return struct(name)
        .map(struct -> new StoredTable(struct, isView(struct) ? List.of() : constraints.of(name)));
  }

  List<TableName> childrenOf(TableName parent) {
    return List.copyOf(constraints.pointingTo(parent).keySet());
  }

  @Override
  public Object key(StoredTable table) {
    return table.name();
  }

  @Override
  public Map<Object, StoredTable> find(List<StoredTable> tables) {
    return Maps.uniqueIndex(
        tables.stream().flatMap(each -> find(each.name()).stream()).toList(), this::key);
  }

  @Override
  public void create(List<StoredTable> tables) {
    StoredTable table = Iterables.getOnlyElement(tables);
    Table struct = table.struct().deepCopy();
    struct.unsetId();
    if (TableStructs.MANAGED_TYPE.equals(struct.getTableType())) {
      // Else metastore.create.as.acid would make it transactional. The parameter is not kept.
      struct.putToParameters("transactional", "false");
    }
    connection.change(
        "create the table " + table.name(),
        client -> client.create_table_with_environment_context(struct, WITHOUT_STATISTICS));
    constraints.add(table.name(), table.constraints());
  }

  @Override
  public void replace(List<StoredTable> before, List<StoredTable> after) {
    StoredTable old = Iterables.getOnlyElement(before);
    StoredTable table = Iterables.getOnlyElement(after);
    // The metastore forgets the constraints on a list of columns that it replaces, others' too.
    Map<TableName, List<Constraint>> children =
        old.constraints().isEmpty() ? Map.of() : constraints.pointingTo(old.name());
    connection.change(
        "alter the table " + old.name(),
        client ->
            client.alter_table_with_environment_context(
                old.name().database(), old.name().name(), table.struct(), WITHOUT_STATISTICS));
    if (!old.constraints().isEmpty() || !table.constraints().isEmpty()) {
      complete(table);
    }
    if (old.name().equals(table.name())) {
      constraints.restoreChildren(table, children);
    }
  }

  @Override
  public void drop(List<StoredTable> tables) {
    TableName name = Iterables.getOnlyElement(tables).name();
    connection.change(
        "drop the table " + name,
        client -> client.drop_table(name.database(), name.name(), /* deleteData= */ false));
  }

  @Override
  public boolean takesOneCall(StoredTable table) {
    return table.constraints().isEmpty();
  }

  @Override
  public void complete(StoredTable table) {
    constraints.set(table.name(), table.constraints());
  }

  @Override
  public Map<String, String> parameters(StoredTable table) {
    return requireNonNull(table.struct().getParameters());
  }

  @Override
  public void write(StoredTable table, TProtocol out) throws TException {
    table.struct().write(out);
    ConstraintStructs.structs(table.name(), table.constraints()).write(out);
  }

  @Override
  public StoredTable read(TProtocol in) throws TException {
    Table struct = new Table();
    struct.read(in);
    SQLAllTableConstraints rules = new SQLAllTableConstraints();
    rules.read(in);
    return new StoredTable(struct, ConstraintStructs.records(rules));
  }

  static boolean isView(Table struct) {
    return TableStructs.VIEW_TYPE.equals(struct.getTableType());
  }
}
