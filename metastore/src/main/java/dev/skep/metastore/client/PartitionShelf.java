package dev.skep.metastore.client;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.PartitionFilter.OneOf;
import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.TableName;
import dev.skep.metastore.mapping.PartitionStructs;
import dev.skep.metastore.mapping.Structs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.AddPartitionsRequest;
import org.apache.hadoop.hive.metastore.api.DropPartitionsRequest;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.RequestPartsSpec;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TProtocol;

/** The metastore's partitions. */
record PartitionShelf(Connection connection, TableShelf tables) implements Shelf<Partition> {
  /** As many as Hive's own client asks for at once. */
  static final int BATCH = 300;

  private static final short ALL = -1;

  /** The metastore matches names with LIKE, so other characters might make it miss some. */
  private static final Pattern PLAIN_VALUE = Pattern.compile("[\\w -]+");

  Optional<Partition> find(TableName table, List<String> values) {
    return connection
        .find(
            "read a partition of " + table,
            client -> client.get_partition(table.database(), table.name(), values))
        // The metastore's database may ignore letter case.
        .filter(partition -> key(partition).equals(PartitionNames.keyOf(values)));
  }

  /**
   * The names of the matching partitions, sorted. Only equality is left to the metastore: it would
   * compare a range in its database's collation, and refuses most types.
   */
  List<String> names(TableName table, int columns, PartitionFilter filter) {
    List<String> pinned = new ArrayList<>(Collections.nCopies(columns, ""));
    for (PartitionFilter.Condition condition : filter.conditions()) {
      if (condition instanceof OneOf(int column, Set<String> values)
          && values.size() == 1
          && values.stream().allMatch(PLAIN_VALUE.asMatchPredicate())) {
        pinned.set(column, Iterables.getOnlyElement(values));
      }
    }
    return connection
        .find(
            "list the partitions of " + table,
            client ->
                pinned.stream().allMatch(String::isEmpty)
                    ? client.get_partition_names(table.database(), table.name(), ALL)
                    : client.get_partition_names_ps(table.database(), table.name(), pinned, ALL))
        .orElse(List.of())
        .stream()
        .filter(name -> filter.matches(PartitionStructs.valuesOf(name)))
        .sorted(PartitionFilter::compareText)
        .toList();
  }

  /** Those of at most {@link #BATCH} partitions that exist, in the order of the names. */
  List<Partition> named(TableName table, List<String> names) {
    Map<Object, Partition> found =
        Maps.uniqueIndex(
            connection
                .find(
                    "read partitions of " + table,
                    client -> client.get_partitions_by_names(table.database(), table.name(), names))
                .orElse(List.of()),
            this::key);
    return names.stream()
        .map(name -> PartitionNames.keyOf(PartitionStructs.valuesOf(name)))
        .flatMap(key -> Stream.ofNullable(found.get(key)))
        .toList();
  }

  @Override
  public Object key(Partition partition) {
    return PartitionNames.keyOf(requireNonNull(partition.getValues()));
  }

  @Override
  public Map<Object, Partition> find(List<Partition> partitions) {
    List<String> names = namesOf(partitions);
    return names.isEmpty()
        ? Map.of()
        : Maps.uniqueIndex(named(tableOf(partitions), names), this::key);
  }

  @Override
  public void create(List<Partition> partitions) {
    TableName table = tableOf(partitions);
    AddPartitionsRequest request =
        new AddPartitionsRequest(
            table.database(), table.name(), partitions, /* ifNotExists= */ false);
    request.setNeedResult(false);
    connection.change("add partitions to " + table, client -> client.add_partitions_req(request));
  }

  @Override
  public void replace(List<Partition> before, List<Partition> after) {
    TableName table = tableOf(after);
    connection.change(
        "alter partitions of " + table,
        client ->
            client.alter_partitions_with_environment_context(
                table.database(), table.name(), after, TableShelf.WITHOUT_STATISTICS));
  }

  @Override
  public void drop(List<Partition> partitions) {
    TableName table = tableOf(partitions);
    DropPartitionsRequest request =
        new DropPartitionsRequest(
            table.database(), table.name(), RequestPartsSpec.names(namesOf(partitions)));
    request.setDeleteData(false);
    request.setNeedResult(false);
    connection.change("drop partitions of " + table, client -> client.drop_partitions_req(request));
  }

  @Override
  public Map<String, String> parameters(Partition partition) {
    if (!partition.isSetParameters()) {
      partition.setParameters(new HashMap<>());
    }
    return requireNonNull(partition.getParameters());
  }

  @Override
  public Partition outline(Partition partition) {
    Partition outline = new Partition();
    outline.setDbName(partition.getDbName());
    outline.setTableName(partition.getTableName());
    outline.setValues(partition.getValues());
    return outline;
  }

  @Override
  public void write(Partition partition, TProtocol out) throws TException {
    partition.write(out);
  }

  @Override
  public Partition read(TProtocol in) throws TException {
    Partition partition = new Partition();
    partition.read(in);
    return partition;
  }

  static String nameOf(Table table, List<String> values) {
    return PartitionNames.of(
        Structs.orEmpty(table.getPartitionKeys()).stream()
            .map(key -> requireNonNull(key.getName()))
            .toList(),
        values);
  }

  /** There are none if their table is gone. */
  private List<String> namesOf(List<Partition> partitions) {
    return tables.struct(tableOf(partitions)).stream()
        .flatMap(
            table ->
                partitions.stream().map(each -> nameOf(table, requireNonNull(each.getValues()))))
        .toList();
  }

  private static TableName tableOf(List<Partition> partitions) {
    return new TableName(
        requireNonNull(partitions.getFirst().getDbName()),
        requireNonNull(partitions.getFirst().getTableName()));
  }
}
