package dev.skep.metastore.service;

import static dev.skep.metastore.service.Refusals.INVALID_CALL;

import com.google.common.collect.Lists;
import dev.skep.catalog.CatalogChange.AlterTable;
import dev.skep.catalog.CatalogChange.PutPartition;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.core.error.ErrorCode;
import dev.skep.metastore.mapping.Columns;
import dev.skep.metastore.mapping.ConstraintStructs;
import dev.skep.metastore.mapping.Structs;
import dev.skep.metastore.mapping.TableStructs;
import dev.skep.session.schema.ForeignKeys;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.format.Layout;
import dev.skep.storage.fs.Location;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.hive.metastore.api.AlterTableRequest;
import org.apache.hadoop.hive.metastore.api.AlterTableResponse;
import org.apache.hadoop.hive.metastore.api.CreateTableRequest;
import org.apache.hadoop.hive.metastore.api.DropTableRequest;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.SQLAllTableConstraints;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.alter_table_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.alter_table_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.alter_table_with_cascade_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.alter_table_with_environment_context_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.create_table_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.create_table_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.create_table_with_environment_context_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.drop_table_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.drop_table_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.drop_table_with_environment_context_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.truncate_table_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.truncate_table_req_args;
import org.apache.hadoop.hive.metastore.api.TruncateTableRequest;
import org.apache.hadoop.hive.metastore.api.TruncateTableResponse;
import org.jspecify.annotations.Nullable;

/** Creates, alters, empties and drops tables. */
@SuppressWarnings("NullAway") // A field that a call lacks fails that call: see Calls.
record TableWriteCalls(Served served) {
  void addTo(Calls calls) {
    calls.doing(create_table_args::new, call -> create(new CreateTableRequest(call.getTbl())));
    calls.doing(
        create_table_with_environment_context_args::new,
        call -> create(new CreateTableRequest(call.getTbl())));
    calls.doing(create_table_req_args::new, call -> create(call.getRequest()));
    calls.doing(
        alter_table_args::new,
        call ->
            alter(new AlterTableRequest(call.getDbname(), call.getTbl_name(), call.getNew_tbl())));
    calls.doing(
        alter_table_with_environment_context_args::new,
        call -> {
          AlterTableRequest request =
              new AlterTableRequest(call.getDbname(), call.getTbl_name(), call.getNew_tbl());
          request.setEnvironmentContext(call.getEnvironment_context());
          alter(request);
        });
    calls.doing(
        alter_table_with_cascade_args::new,
        call -> {
          AlterTableRequest request =
              new AlterTableRequest(call.getDbname(), call.getTbl_name(), call.getNew_tbl());
          request.setEnvironmentContext(
              new EnvironmentContext(Map.of("CASCADE", Boolean.toString(call.isCascade()))));
          alter(request);
        });
    calls.giving(
        alter_table_req_args::new,
        call -> {
          alter(call.getReq());
          return new AlterTableResponse();
        });
    calls.doing(
        drop_table_args::new,
        call -> drop(call.getDbname(), call.getName(), call.isDeleteData(), null));
    calls.doing(
        drop_table_with_environment_context_args::new,
        call ->
            drop(
                call.getDbname(),
                call.getName(),
                call.isDeleteData(),
                call.getEnvironment_context()));
    calls.doing(
        drop_table_req_args::new,
        call -> {
          DropTableRequest request = call.getDropTableReq();
          drop(
              request.getDbName(),
              request.getTableName(),
              request.isDeleteData(),
              request.getEnvContext());
        });
    calls.doing(
        truncate_table_args::new,
        call -> truncate(call.getDbName(), call.getTableName(), call.getPartNames()));
    calls.giving(
        truncate_table_req_args::new,
        call -> {
          TruncateTableRequest request = call.getReq();
          truncate(request.getDbName(), request.getTableName(), request.getPartNames());
          return new TruncateTableResponse();
        });
  }

  private void create(CreateTableRequest request) {
    request.getTable().setCreateTime((int) served.warehouse().now().getEpochSecond());
    SQLAllTableConstraints constraints = new SQLAllTableConstraints();
    constraints.setPrimaryKeys(request.getPrimaryKeys());
    constraints.setForeignKeys(request.getForeignKeys());
    constraints.setUniqueConstraints(request.getUniqueConstraints());
    constraints.setNotNullConstraints(request.getNotNullConstraints());
    constraints.setDefaultConstraints(request.getDefaultConstraints());
    constraints.setCheckConstraints(request.getCheckConstraints());
    Table given =
        checked(request.getTable()).withConstraints(ConstraintStructs.records(constraints));
    served.change(
        new Access().define(given.name()),
        transaction -> {
          served.database(given.name().database());
          if (served.catalog().table(given.name()).isPresent()) {
            throw CatalogErrors.TABLE_EXISTS.of(given.name());
          }
          Table table =
              given.isView() || !given.storage().location().isEmpty()
                  ? given
                  : given.withLocation(served.warehouse().locationForNew(given).toString());
          Served.filesOf(transaction, table, true).create();
        });
  }

  private void alter(AlterTableRequest request) {
    TableName name = Served.name(request.getDbName(), request.getTableName());
    TableName newName = TableStructs.nameOf(request.getTable());
    Access access = new Access().define(name).define(newName);
    ForeignKeys foreignKeys = new ForeignKeys(name, access, served.catalog());
    served.change(
        access,
        transaction -> {
          Table old = served.table(name);
          checkExpectation(old, request);
          request.getTable().setCreateTime((int) old.createdAt().getEpochSecond());
          Table table = merged(old, checked(request.getTable()));
          List<Partition> moved = List.of();
          if (!newName.equals(name)) {
            foreignKeys.redirectChildren(ForeignKeys.toTable(newName), transaction);
            table = foreignKeys.redirect(table, ForeignKeys.toTable(newName));
            Optional<Location> folder = moveAlong(old, table, transaction);
            if (folder.isPresent()) {
              table = table.withLocation(folder.get().toString());
              moved = relocated(old, folder.get());
            }
          }
          transaction.change(new AlterTable(name, table));
          boolean cascades =
              Boolean.parseBoolean(Served.option(request.getEnvironmentContext(), "CASCADE"));
          for (Partition partition :
              cascades && moved.isEmpty() ? served.catalog().partitions(name) : moved) {
            transaction.change(
                new PutPartition(
                    newName, cascades ? partition.withColumns(table.columns()) : partition));
          }
        });
  }

  /** Iceberg commits by altering a table on the condition that a parameter is still as it was. */
  private static void checkExpectation(Table old, AlterTableRequest request) {
    EnvironmentContext context = request.getEnvironmentContext();
    String key =
        request.isSetExpectedParameterKey()
            ? request.getExpectedParameterKey()
            : Served.option(context, "expected_parameter_key");
    String value =
        request.isSetExpectedParameterValue()
            ? request.getExpectedParameterValue()
            : Served.option(context, "expected_parameter_value");
    if (key != null && value != null && !value.equals(old.properties().get(key))) {
      throw INVALID_CALL.of(
          "The table has been modified. The parameter value for key '" + key + "' is different");
    }
  }

  /** The client's table, with what its struct does not carry taken from the old one. */
  private Table merged(Table old, Table given) {
    if (old.isView() != given.isView()) {
      throw INVALID_CALL.of("A table cannot become a view, nor a view a table");
    }
    if (!Lists.transform(old.partitionColumns(), TableColumn::name)
        .equals(Lists.transform(given.partitionColumns(), TableColumn::name))) {
      throw INVALID_CALL.of("The partition columns of " + old.name() + " cannot be changed");
    }
    Predicate<List<String>> remain =
        columns -> columns.stream().allMatch(column -> given.column(column).isPresent());
    Table table =
        given
            .withConstraints(
                old.constraints().stream().filter(each -> remain.test(each.columns())).toList())
            .withIndexes(
                old.indexes().stream().filter(each -> remain.test(each.columns())).toList());
    if (!old.columns().equals(given.columns())) {
      table =
          table.withProperty(
              Layout.COLUMNS_CHANGED, Long.toString(served.warehouse().site().clock().millis()));
    }
    return table.storage().location().isEmpty()
        ? table.withLocation(old.storage().location())
        : table;
  }

  /** As in Hive, only a managed table in its usual place takes its folder along to a new name. */
  private Optional<Location> moveAlong(Table old, Table renamed, Transaction transaction) {
    served.database(renamed.name().database());
    if (served.catalog().table(renamed.name()).isPresent()) {
      throw CatalogErrors.TABLE_EXISTS.of(renamed.name());
    }
    String folder = old.storage().location();
    if (old.kind() != Table.Kind.MANAGED
        || !folder.equals(renamed.storage().location())
        || !folder.equals(served.warehouse().defaultLocation(old).toString())) {
      return Optional.empty();
    }
    return Optional.of(served.warehouse().locationForNew(renamed))
        .filter(target -> Served.filesOf(transaction, old, true).moveFolder(List.of(), target));
  }

  private List<Partition> relocated(Table old, Location to) {
    Location from = Location.parse(old.storage().location());
    return served.catalog().partitions(old.name()).stream()
        .map(
            partition -> {
              if (partition.isArchived()) {
                throw INVALID_CALL.of(
                    old.name() + " has an archived partition. UNARCHIVE it first");
              }
              Location folder = Location.parse(partition.storage().location());
              return from.contains(folder)
                  ? partition.withLocation(to.child(from.relativize(folder)).toString())
                  : partition;
            })
        .toList();
  }

  private void drop(
      String database, String table, boolean deletesData, @Nullable EnvironmentContext context) {
    TableName name = Served.name(database, table);
    Access access = new Access().define(name);
    ForeignKeys foreignKeys = new ForeignKeys(name, access, served.catalog());
    served.change(
        access,
        transaction -> {
          Served.filesOf(transaction, served.table(name), deletesData)
              .drop(Served.disposal(context));
          foreignKeys.redirectChildren(_ -> Optional.empty(), transaction);
        });
  }

  private void truncate(String database, String name, @Nullable List<String> partitions) {
    served.changeTable(
        Served.name(database, name),
        (transaction, table) -> {
          if (!table.ownsFiles()) {
            throw INVALID_CALL.of("Cannot truncate non-managed table " + table.name());
          }
          if (partitions == null) {
            transaction.table(table).truncate(PartitionFilter.ALL, Disposal.TRASH);
          }
          for (String partition : Structs.orEmpty(partitions)) {
            List<String> values = served.partitionNamed(table, partition).values();
            transaction.table(table).truncate(PartitionFilter.startingWith(values), Disposal.TRASH);
          }
        });
  }

  /** The table of a client's struct, if it is one that the catalog can hold. */
  private Table checked(org.apache.hadoop.hive.metastore.api.Table struct) {
    Served.checkName(struct.getTableName());
    if (!struct.isSetSd()) {
      throw INVALID_CALL.of("The table " + struct.getTableName() + " has no storage descriptor");
    }
    Optional<String> unknown =
        Columns.unknownType(struct.getSd().getCols())
            .or(() -> Columns.unknownType(struct.getPartitionKeys()));
    if (unknown.isPresent()) {
      throw ErrorCode.NOT_SUPPORTED.of(unknown.get());
    }
    Table table = new TableStructs(served.locations()).record(struct);
    if (table.isSet("transactional")) {
      throw ErrorCode.NOT_SUPPORTED.of("transactional tables");
    }
    List<String> columns = Lists.transform(table.allColumns(), TableColumn::name);
    if (Set.copyOf(columns).size() < columns.size()) {
      throw INVALID_CALL.of("The table " + table.name() + " has two columns of one name");
    }
    if (table.partitionColumns().stream().anyMatch(column -> column.type().isNested())) {
      throw INVALID_CALL.of("A partition column must be of a primitive type");
    }
    return table
        .withOwner(table.owner().name().isEmpty() ? Owner.user(served.user()) : table.owner())
        .withProperties(served.dated(table.properties()));
  }
}
