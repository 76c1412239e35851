package dev.skep.metastore.client;

import static dev.skep.catalog.CatalogErrors.PARTITION_EXISTS;
import static dev.skep.catalog.CatalogErrors.PARTITION_NOT_FOUND;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.skep.catalog.CatalogChange.AddPartition;
import dev.skep.catalog.CatalogChange.AlterTable;
import dev.skep.catalog.CatalogChange.CreateTable;
import dev.skep.catalog.CatalogChange.DropPartition;
import dev.skep.catalog.CatalogChange.DropTable;
import dev.skep.catalog.CatalogChange.OfTable;
import dev.skep.catalog.CatalogChange.PutPartition;
import dev.skep.catalog.TableName;
import dev.skep.metastore.mapping.Locations;
import dev.skep.metastore.mapping.PartitionStructs;
import dev.skep.metastore.mapping.Structs;
import dev.skep.metastore.mapping.TableStructs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.Table;
import org.jspecify.annotations.Nullable;

/** Turns changes to one table's partitions into the calls that make them. */
record PartitionSteps(PartitionShelf shelf, Locations locations) {
  /** The values of the partition that a change is to, if it is to one. */
  static Optional<List<String>> valuesOf(OfTable change) {
    return switch (change) {
      case AddPartition add -> Optional.of(add.partition().values());
      case PutPartition put -> Optional.of(put.partition().values());
      case DropPartition drop -> Optional.of(drop.values());
      case CreateTable _, AlterTable _, DropTable _ -> Optional.empty();
    };
  }

  /** The steps from the partitions as they are to what the changes make of them, in batches. */
  List<Step<?>> plan(Table table, List<OfTable> changes) {
    TableName name = TableStructs.nameOf(table);
    Map<String, List<OfTable>> byName = new LinkedHashMap<>();
    for (OfTable change : changes) {
      String partition = PartitionShelf.nameOf(table, valuesOf(change).orElseThrow());
      byName.computeIfAbsent(partition, _ -> new ArrayList<>()).add(change);
    }
    List<Step<?>> steps = new ArrayList<>();
    for (List<String> batch : Lists.partition(List.copyOf(byName.keySet()), PartitionShelf.BATCH)) {
      Map<String, Partition> found =
          Maps.uniqueIndex(
              shelf.named(name, batch),
              each -> PartitionShelf.nameOf(table, requireNonNull(each.getValues())));
      Step<Partition> added = new Step<>(shelf, List.of(), new ArrayList<>());
      Step<Partition> altered = new Step<>(shelf, new ArrayList<>(), new ArrayList<>());
      Step<Partition> dropped = new Step<>(shelf, new ArrayList<>(), List.of());
      for (String partition : batch) {
        Partition before = found.get(partition);
        Partition after = before;
        for (OfTable change : requireNonNull(byName.get(partition))) {
          after = changed(after, change, partition);
        }
        Step<Partition> step = before == null ? added : after == null ? dropped : altered;
        Optional.ofNullable(before).ifPresent(step.before()::add);
        Optional.ofNullable(after).ifPresent(step.after()::add);
      }
      Stream.of(added, altered, dropped)
          .filter(step -> !step.before().isEmpty() || !step.after().isEmpty())
          .forEach(steps::add);
    }
    return steps;
  }

  private @Nullable Partition changed(@Nullable Partition before, OfTable change, String name) {
    return switch (change) {
      case AddPartition _ when before != null -> throw PARTITION_EXISTS.of(name);
      case AddPartition(TableName table, var partition) ->
          struct(table, partition, new Partition());
      case PutPartition(TableName table, var partition) ->
          struct(table, partition, requireNonNullElse(before, new Partition()));
      case DropPartition _ when before != null -> null;
      default -> throw PARTITION_NOT_FOUND.of(name);
    };
  }

  private Partition struct(TableName table, dev.skep.catalog.Partition partition, Partition old) {
    Partition struct = new PartitionStructs(locations).struct(table, partition, old);
    Structs.doubtStatistics(
        old.getSd(),
        old.getParameters(),
        requireNonNull(struct.getSd()),
        requireNonNull(struct.getParameters()));
    return struct;
  }
}
