package dev.skep.metastore.service;

import static dev.skep.metastore.service.Refusals.INVALID_CALL;

import dev.skep.catalog.CatalogChange.AddPartition;
import dev.skep.catalog.CatalogChange.DropPartition;
import dev.skep.catalog.CatalogChange.PutPartition;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.catalog.access.GrantUpkeep;
import dev.skep.core.error.ErrorCode;
import dev.skep.metastore.mapping.Columns;
import dev.skep.metastore.mapping.PartitionStructs;
import dev.skep.metastore.mapping.Structs;
import dev.skep.storage.commit.TableChanges;
import dev.skep.storage.fs.Location;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.apache.hadoop.hive.metastore.api.AddPartitionsRequest;
import org.apache.hadoop.hive.metastore.api.AddPartitionsResult;
import org.apache.hadoop.hive.metastore.api.AlterPartitionsRequest;
import org.apache.hadoop.hive.metastore.api.AlterPartitionsResponse;
import org.apache.hadoop.hive.metastore.api.DropPartitionRequest;
import org.apache.hadoop.hive.metastore.api.DropPartitionsRequest;
import org.apache.hadoop.hive.metastore.api.DropPartitionsResult;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.RenamePartitionRequest;
import org.apache.hadoop.hive.metastore.api.RenamePartitionResponse;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.add_partition_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.add_partition_with_environment_context_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.add_partitions_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.add_partitions_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.alter_partition_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.alter_partition_with_environment_context_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.alter_partitions_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.alter_partitions_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.alter_partitions_with_environment_context_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.append_partition_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.append_partition_with_environment_context_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.drop_partition_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.drop_partition_by_name_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.drop_partition_by_name_with_environment_context_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.drop_partition_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.drop_partition_with_environment_context_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.drop_partitions_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.rename_partition_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.rename_partition_req_args;
import org.jspecify.annotations.Nullable;

/** Adds, alters, renames and drops partitions. */
@SuppressWarnings("NullAway") // A field that a call lacks fails that call: see Calls.
record PartitionWriteCalls(Served served) {
  void addTo(Calls calls) {
    addAddingCalls(calls);
    addAlteringCalls(calls);
    addDroppingCalls(calls);
  }

  private void addAddingCalls(Calls calls) {
    calls.giving(
        add_partition_args::new, call -> add(List.of(call.getNew_part()), false).getFirst());
    calls.giving(
        add_partition_with_environment_context_args::new,
        call -> add(List.of(call.getNew_part()), false).getFirst());
    calls.giving(add_partitions_args::new, call -> add(call.getNew_parts(), false).size());
    calls.giving(
        add_partitions_req_args::new,
        call -> {
          AddPartitionsRequest request = call.getRequest();
          restoreColumns(request.getParts(), request.getPartitionColSchema());
          AddPartitionsResult result = new AddPartitionsResult();
          result.setPartitions(add(request.getParts(), request.isIfNotExists()));
          if (request.isSkipColumnSchemaForPartition()) {
            result.setPartitionColSchema(request.getPartitionColSchema());
          }
          return result;
        });
    calls.giving(
        append_partition_args::new,
        call -> append(call.getDb_name(), call.getTbl_name(), call.getPart_vals()));
    calls.giving(
        append_partition_with_environment_context_args::new,
        call -> append(call.getDb_name(), call.getTbl_name(), call.getPart_vals()));
  }

  private void addAlteringCalls(Calls calls) {
    calls.doing(
        alter_partition_args::new,
        call -> alter(call.getDb_name(), call.getTbl_name(), List.of(call.getNew_part())));
    calls.doing(
        alter_partition_with_environment_context_args::new,
        call -> alter(call.getDb_name(), call.getTbl_name(), List.of(call.getNew_part())));
    calls.doing(
        alter_partitions_args::new,
        call -> alter(call.getDb_name(), call.getTbl_name(), call.getNew_parts()));
    calls.doing(
        alter_partitions_with_environment_context_args::new,
        call -> alter(call.getDb_name(), call.getTbl_name(), call.getNew_parts()));
    calls.giving(
        alter_partitions_req_args::new,
        call -> {
          AlterPartitionsRequest request = call.getReq();
          restoreColumns(request.getPartitions(), request.getPartitionColSchema());
          alter(request.getDbName(), request.getTableName(), request.getPartitions());
          return new AlterPartitionsResponse();
        });
    calls.doing(
        rename_partition_args::new,
        call ->
            rename(call.getDb_name(), call.getTbl_name(), call.getPart_vals(), call.getNew_part()));
    calls.giving(
        rename_partition_req_args::new,
        call -> {
          RenamePartitionRequest request = call.getReq();
          rename(
              request.getDbName(),
              request.getTableName(),
              request.getPartVals(),
              request.getNewPart());
          return new RenamePartitionResponse();
        });
  }

  private void addDroppingCalls(Calls calls) {
    calls.giving(
        drop_partition_args::new,
        call ->
            drop(
                call.getDb_name(),
                call.getTbl_name(),
                call.getPart_vals(),
                call.isDeleteData(),
                null));
    calls.giving(
        drop_partition_with_environment_context_args::new,
        call ->
            drop(
                call.getDb_name(),
                call.getTbl_name(),
                call.getPart_vals(),
                call.isDeleteData(),
                call.getEnvironment_context()));
    calls.giving(
        drop_partition_by_name_args::new,
        call ->
            drop(
                call.getDb_name(),
                call.getTbl_name(),
                valuesOf(call.getDb_name(), call.getTbl_name(), call.getPart_name()),
                call.isDeleteData(),
                null));
    calls.giving(
        drop_partition_by_name_with_environment_context_args::new,
        call ->
            drop(
                call.getDb_name(),
                call.getTbl_name(),
                valuesOf(call.getDb_name(), call.getTbl_name(), call.getPart_name()),
                call.isDeleteData(),
                call.getEnvironment_context()));
    calls.giving(
        drop_partition_req_args::new,
        call -> {
          DropPartitionRequest request = call.getDropPartitionReq();
          return drop(
              request.getDbName(),
              request.getTblName(),
              request.isSetPartVals()
                  ? request.getPartVals()
                  : valuesOf(request.getDbName(), request.getTblName(), request.getPartName()),
              request.isDeleteData(),
              request.getEnvironmentContext());
        });
    calls.giving(drop_partitions_req_args::new, call -> drop(call.getReq()));
  }

  /** Hive 4's client may send the columns once for all the partitions. */
  private static void restoreColumns(List<Partition> structs, @Nullable List<FieldSchema> columns) {
    if (columns != null && !columns.isEmpty()) {
      structs.stream().filter(Partition::isSetSd).forEach(each -> each.getSd().setCols(columns));
    }
  }

  private Partition append(String database, String table, List<String> values) {
    Partition struct = new Partition();
    struct.setDbName(database);
    struct.setTableName(table);
    struct.setValues(values);
    return add(List.of(struct), false).getFirst();
  }

  private List<Partition> add(List<Partition> structs, boolean skipsExisting) {
    List<TableName> names =
        structs.stream()
            .map(struct -> Served.name(struct.getDbName(), struct.getTableName()))
            .distinct()
            .toList();
    if (names.size() > 1) {
      throw INVALID_CALL.of("One call cannot add partitions to several tables: " + names);
    }
    List<Partition> added = new ArrayList<>();
    for (TableName name : names) {
      served.changeTable(
          name,
          (transaction, table) -> {
            for (Partition struct : structs) {
              var partition = recordOf(struct, usual(table, struct));
              if (!skipsExisting
                  || served.catalog().partition(name, partition.values()).isEmpty()) {
                Served.filesOf(transaction, table, true).addPartition(partition);
                added.add(served.struct(table, partition));
              }
            }
          });
    }
    return added;
  }

  private void alter(String database, String name, List<Partition> structs) {
    served.changeTable(
        Served.name(database, name),
        (transaction, table) -> {
          for (Partition struct : structs) {
            var old = served.partition(table, Structs.orEmpty(struct.getValues()));
            transaction.change(new PutPartition(table.name(), recordOf(struct, old)));
          }
        });
  }

  /** As in Hive, a managed table's partition moves to the folder of its new name. */
  private void rename(String database, String name, List<String> values, Partition struct) {
    served.changeTable(
        Served.name(database, name),
        (transaction, table) -> {
          var old = served.partition(table, values);
          String target = usual(table, struct).storage().location();
          var renamed = recordOf(struct, old).withLocation(old.storage().location());
          if (served.catalog().partition(table.name(), renamed.values()).isPresent()) {
            throw CatalogErrors.PARTITION_EXISTS.of(table.partitionName(renamed.values()));
          }
          TableChanges files = Served.filesOf(transaction, table, true);
          files.checkWritable(values);
          boolean moves =
              table.kind() == Table.Kind.MANAGED
                  && files.moveFolder(values, Location.parse(target));
          transaction.change(new DropPartition(table.name(), values));
          transaction.change(
              new AddPartition(table.name(), moves ? renamed.withLocation(target) : renamed));
          GrantUpkeep.renamingPartition(table, values, renamed.values(), served.catalog())
              .forEach(transaction::change);
        });
  }

  private boolean drop(
      String database,
      String name,
      List<String> values,
      boolean deletesData,
      @Nullable EnvironmentContext context) {
    served.changeTable(
        Served.name(database, name),
        (transaction, table) ->
            Served.filesOf(transaction, table, deletesData)
                .dropPartition(served.partition(table, values), Served.disposal(context)));
    return true;
  }

  private DropPartitionsResult drop(DropPartitionsRequest request) {
    if (!request.getParts().isSetNames()) {
      throw ErrorCode.NOT_SUPPORTED.of("dropping partitions by Hive's serialized expressions");
    }
    List<Partition> dropped = new ArrayList<>();
    served.changeTable(
        Served.name(request.getDbName(), request.getTblName()),
        (transaction, table) -> {
          for (String name : new LinkedHashSet<>(request.getParts().getNames())) {
            var found =
                Served.valuesOf(table, name)
                    .flatMap(values -> served.catalog().partition(table.name(), values));
            if (found.isPresent()) {
              Served.filesOf(transaction, table, request.isDeleteData())
                  .dropPartition(found.get(), Served.disposal(request.getEnvironmentContext()));
              dropped.add(served.struct(table, found.get()));
            } else if (!request.isIfExists()) {
              throw CatalogErrors.PARTITION_NOT_FOUND.of(name);
            }
          }
        });
    DropPartitionsResult result = new DropPartitionsResult();
    result.setPartitions(dropped);
    return result;
  }

  private List<String> valuesOf(String database, String table, String partition) {
    return served.partitionNamed(served.table(database, table), partition).values();
  }

  /** The partition with the struct's values that Skep itself would make. */
  private dev.skep.catalog.Partition usual(Table table, Partition struct) {
    List<String> values = Structs.orEmpty(struct.getValues());
    Served.checkValues(table, values);
    return dev.skep.catalog.Partition.of(table, values, served.warehouse().now());
  }

  /** The client's partition, with whatever it has left out taken from another. */
  private dev.skep.catalog.Partition recordOf(Partition struct, dev.skep.catalog.Partition other) {
    struct.setCreateTime((int) other.createdAt().getEpochSecond());
    var given = new PartitionStructs(served.locations()).record(struct);
    if (!struct.isSetSd()) {
      given = given.withStorage(other.storage());
    } else if (Columns.unknownType(struct.getSd().getCols()).isPresent()) {
      throw ErrorCode.NOT_SUPPORTED.of(Columns.unknownType(struct.getSd().getCols()).get());
    }
    if (given.storage().location().isEmpty()) {
      given = given.withLocation(other.storage().location());
    }
    return given
        .withColumns(given.columns().isEmpty() ? other.columns() : given.columns())
        .withProperties(served.dated(given.properties()));
  }
}
