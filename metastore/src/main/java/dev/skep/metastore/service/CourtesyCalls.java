package dev.skep.metastore.service;

import static com.google.common.base.Strings.nullToEmpty;
import static java.util.Objects.requireNonNullElse;

import dev.skep.metastore.mapping.Structs;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.AggrStats;
import org.apache.hadoop.hive.metastore.api.GetCatalogsResponse;
import org.apache.hadoop.hive.metastore.api.GetRoleGrantsForPrincipalResponse;
import org.apache.hadoop.hive.metastore.api.PartitionsStatsResult;
import org.apache.hadoop.hive.metastore.api.PrincipalPrivilegeSet;
import org.apache.hadoop.hive.metastore.api.SetPartitionsStatsResponse;
import org.apache.hadoop.hive.metastore.api.TableStatsResult;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.delete_partition_column_statistics_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.delete_table_column_statistics_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.flushCache_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.getMetaConf_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_aggr_stats_for_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_catalogs_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_config_value_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_partitions_statistics_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_privilege_set_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_role_grants_for_principal_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_role_names_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_table_statistics_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.list_privileges_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.list_roles_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.set_aggr_stats_for_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.set_ugi_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.update_partition_column_statistics_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.update_partition_column_statistics_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.update_table_column_statistics_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.update_table_column_statistics_req_args;

/**
 * What clients ask in passing, and would fail without. The service keeps no statistics of columns,
 * and knows of no privileges: it answers that there are none.
 */
record CourtesyCalls(Served served) {
  void addTo(Calls calls) {
    calls.giving(
        set_ugi_args::new,
        call -> {
          served.setUser(requireNonNullElse(call.getUser_name(), served.user()));
          return Stream.concat(
                  Structs.orEmpty(call.getGroup_names()).stream(), Stream.of(served.user()))
              .toList();
        });
    calls.doing(flushCache_args::new, _ -> {});
    calls.giving(get_config_value_args::new, call -> nullToEmpty(call.getDefaultValue()));
    calls.giving(getMetaConf_args::new, _ -> "");
    calls.giving(get_catalogs_args::new, _ -> new GetCatalogsResponse(List.of(Structs.CATALOG)));
    calls.giving(get_privilege_set_args::new, _ -> new PrincipalPrivilegeSet());
    calls.giving(list_privileges_args::new, _ -> List.of());
    calls.giving(list_roles_args::new, _ -> List.of());
    calls.giving(get_role_names_args::new, _ -> List.of());
    calls.giving(
        get_role_grants_for_principal_args::new,
        _ -> new GetRoleGrantsForPrincipalResponse(List.of()));
    calls.giving(get_table_statistics_req_args::new, _ -> new TableStatsResult(List.of()));
    calls.giving(get_partitions_statistics_req_args::new, _ -> new PartitionsStatsResult(Map.of()));
    calls.giving(get_aggr_stats_for_args::new, _ -> new AggrStats(List.of(), 0));
    calls.giving(update_table_column_statistics_args::new, _ -> true);
    calls.giving(update_partition_column_statistics_args::new, _ -> true);
    calls.giving(
        update_table_column_statistics_req_args::new, _ -> new SetPartitionsStatsResponse(true));
    calls.giving(
        update_partition_column_statistics_req_args::new,
        _ -> new SetPartitionsStatsResponse(true));
    calls.giving(set_aggr_stats_for_args::new, _ -> true);
    calls.giving(delete_table_column_statistics_args::new, _ -> true);
    calls.giving(delete_partition_column_statistics_args::new, _ -> true);
  }
}
