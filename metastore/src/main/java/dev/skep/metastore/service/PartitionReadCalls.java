package dev.skep.metastore.service;

import static com.google.common.base.Strings.nullToEmpty;
import static dev.skep.metastore.service.Refusals.INVALID_CALL;

import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.Table;
import dev.skep.metastore.mapping.PartitionStructs;
import dev.skep.metastore.mapping.Structs;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.GetPartitionNamesPsRequest;
import org.apache.hadoop.hive.metastore.api.GetPartitionNamesPsResponse;
import org.apache.hadoop.hive.metastore.api.GetPartitionRequest;
import org.apache.hadoop.hive.metastore.api.GetPartitionResponse;
import org.apache.hadoop.hive.metastore.api.GetPartitionsByFilterRequest;
import org.apache.hadoop.hive.metastore.api.GetPartitionsByNamesRequest;
import org.apache.hadoop.hive.metastore.api.GetPartitionsByNamesResult;
import org.apache.hadoop.hive.metastore.api.GetPartitionsPsWithAuthRequest;
import org.apache.hadoop.hive.metastore.api.GetPartitionsPsWithAuthResponse;
import org.apache.hadoop.hive.metastore.api.PartitionsRequest;
import org.apache.hadoop.hive.metastore.api.PartitionsResponse;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.fetch_partition_names_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_num_partitions_by_filter_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partition_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partition_by_name_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partition_names_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partition_names_ps_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partition_names_ps_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partition_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partition_with_auth_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partitions_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partitions_by_filter_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partitions_by_filter_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partitions_by_names_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partitions_by_names_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partitions_ps_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partitions_ps_with_auth_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partitions_ps_with_auth_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partitions_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partitions_with_auth_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.partition_name_has_valid_characters_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.partition_name_to_spec_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.partition_name_to_vals_args;
import org.jspecify.annotations.Nullable;

/** Lists and reads partitions. */
@SuppressWarnings("NullAway") // A field that a call lacks fails that call: see Calls.
record PartitionReadCalls(Served served) {
  private static final int ALL = -1;

  /** Some of a table's partitions. A negative limit on them is none. */
  private record Chosen(Served served, Table table, List<Partition> partitions) {
    List<org.apache.hadoop.hive.metastore.api.Partition> structs(int limit) {
      return first(limit).map(partition -> served.struct(table, partition)).toList();
    }

    List<String> names(int limit) {
      return first(limit).map(partition -> table.partitionName(partition.values())).toList();
    }

    private Stream<Partition> first(int limit) {
      return partitions.stream().limit(limit < 0 ? Long.MAX_VALUE : limit);
    }
  }

  void addTo(Calls calls) {
    addSingleCalls(calls);
    addListCalls(calls);
    addNameCalls(calls);
  }

  private void addSingleCalls(Calls calls) {
    calls.giving(
        get_partition_args::new,
        call -> one(call.getDb_name(), call.getTbl_name(), call.getPart_vals()));
    calls.giving(
        get_partition_with_auth_args::new,
        call -> one(call.getDb_name(), call.getTbl_name(), call.getPart_vals()));
    calls.giving(
        get_partition_req_args::new,
        call -> {
          GetPartitionRequest request = call.getReq();
          return new GetPartitionResponse(
              one(request.getDbName(), request.getTblName(), request.getPartVals()));
        });
    calls.giving(
        get_partition_by_name_args::new,
        call -> {
          Table table = served.table(call.getDb_name(), call.getTbl_name());
          return served.struct(table, served.partitionNamed(table, call.getPart_name()));
        });
  }

  private void addListCalls(Calls calls) {
    calls.giving(
        get_partitions_args::new,
        call -> like(call.getDb_name(), call.getTbl_name(), null).structs(call.getMax_parts()));
    calls.giving(
        get_partitions_with_auth_args::new,
        call -> like(call.getDb_name(), call.getTbl_name(), null).structs(call.getMax_parts()));
    calls.giving(
        get_partitions_req_args::new,
        call -> {
          PartitionsRequest request = call.getReq();
          return new PartitionsResponse(
              like(request.getDbName(), request.getTblName(), null).structs(request.getMaxParts()));
        });
    calls.giving(
        get_partitions_ps_args::new,
        call ->
            like(call.getDb_name(), call.getTbl_name(), call.getPart_vals())
                .structs(call.getMax_parts()));
    calls.giving(
        get_partitions_ps_with_auth_args::new,
        call ->
            like(call.getDb_name(), call.getTbl_name(), call.getPart_vals())
                .structs(call.getMax_parts()));
    calls.giving(
        get_partitions_ps_with_auth_req_args::new,
        call -> {
          GetPartitionsPsWithAuthRequest request = call.getReq();
          Chosen chosen =
              request.isSetPartNames()
                  ? named(request.getDbName(), request.getTblName(), request.getPartNames())
                  : like(request.getDbName(), request.getTblName(), request.getPartVals());
          return new GetPartitionsPsWithAuthResponse(chosen.structs(request.getMaxParts()));
        });
    calls.giving(
        get_partitions_by_names_args::new,
        call -> named(call.getDb_name(), call.getTbl_name(), call.getNames()).structs(ALL));
    calls.giving(
        get_partitions_by_names_req_args::new,
        call -> {
          GetPartitionsByNamesRequest request = call.getReq();
          return new GetPartitionsByNamesResult(
              named(request.getDb_name(), request.getTbl_name(), request.getNames()).structs(ALL));
        });
    calls.giving(
        get_partitions_by_filter_args::new,
        call ->
            matching(call.getDb_name(), call.getTbl_name(), call.getFilter())
                .structs(call.getMax_parts()));
    calls.giving(
        get_partitions_by_filter_req_args::new,
        call -> {
          GetPartitionsByFilterRequest request = call.getReq();
          return matching(request.getDbName(), request.getTblName(), request.getFilter())
              .structs(request.getMaxParts());
        });
    calls.giving(
        get_num_partitions_by_filter_args::new,
        call ->
            matching(call.getDb_name(), call.getTbl_name(), call.getFilter()).partitions().size());
  }

  private void addNameCalls(Calls calls) {
    calls.giving(
        get_partition_names_args::new,
        call -> like(call.getDb_name(), call.getTbl_name(), null).names(call.getMax_parts()));
    calls.giving(
        fetch_partition_names_req_args::new,
        call -> {
          PartitionsRequest request = call.getPartitionReq();
          return like(request.getDbName(), request.getTblName(), null).names(request.getMaxParts());
        });
    calls.giving(
        get_partition_names_ps_args::new,
        call ->
            like(call.getDb_name(), call.getTbl_name(), call.getPart_vals())
                .names(call.getMax_parts()));
    calls.giving(
        get_partition_names_ps_req_args::new,
        call -> {
          GetPartitionNamesPsRequest request = call.getReq();
          return new GetPartitionNamesPsResponse(
              like(request.getDbName(), request.getTblName(), request.getPartValues())
                  .names(request.getMaxParts()));
        });
    calls.giving(
        partition_name_to_vals_args::new, call -> PartitionStructs.valuesOf(call.getPart_name()));
    calls.giving(
        partition_name_to_spec_args::new, call -> PartitionStructs.parseName(call.getPart_name()));
    calls.giving(partition_name_has_valid_characters_args::new, _ -> true);
  }

  private org.apache.hadoop.hive.metastore.api.Partition one(
      String database, String name, List<String> values) {
    Table table = served.table(database, name);
    return served.struct(table, served.partition(table, values));
  }

  /** The partitions with these leading values, of which an empty one stands for any. */
  private Chosen like(String database, String name, @Nullable List<String> written) {
    Table table = served.table(database, name);
    List<String> values = Structs.orEmpty(written);
    if (values.size() > table.partitionColumns().size()) {
      throw INVALID_CALL.of(table.name() + " has fewer partition columns than " + values);
    }
    PartitionFilter filter = PartitionFilter.ALL;
    for (int column = 0; column < values.size(); column++) {
      filter = values.get(column).isEmpty() ? filter : filter.andEqual(column, values.get(column));
    }
    return new Chosen(served, table, served.catalog().partitions(table.name(), filter));
  }

  private Chosen named(String database, String name, @Nullable List<String> names) {
    Table table = served.table(database, name);
    return new Chosen(
        served,
        table,
        Structs.orEmpty(names).stream()
            .flatMap(partition -> Served.valuesOf(table, partition).stream())
            .distinct()
            .flatMap(values -> served.catalog().partition(table.name(), values).stream())
            .toList());
  }

  private Chosen matching(String database, String name, @Nullable String text) {
    Table table = served.table(database, name);
    Filter filter = FilterParser.parse(nullToEmpty(text), table.partitionColumns());
    return new Chosen(
        served,
        table,
        served.catalog().partitions(table.name(), filter.narrowing()).stream()
            .filter(partition -> filter.test().test(partition.values()))
            .toList());
  }
}
